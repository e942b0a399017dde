package org.polymine.cli.home;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Table;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.table.Cells;

/** Fetches rows that the REST API offers in pages and as a download. */
final class RemoteRows {
    private static final int PAGE_ROWS = 10_000;

    record Page(List<String> columns, List<List<@Nullable Object>> rows) {
        /** With every cell as text. */
        Table table() {
            Listing<List<@Nullable Object>> listing = new Listing<>(rows);
            IntStream.range(0, columns.size())
                    .forEach(column -> listing.text(
                            columns.get(column),
                            row -> Optional.ofNullable(row.get(column))
                                    .map(Cells::text)
                                    .orElse(null)));
            return listing.table();
        }
    }

    private RemoteRows() {}

    /** Copies CSV or JSON straight to standard output. */
    static void download(HomeClient client, String path, Output output) throws IOException {
        download(client, new Query(path), output);
    }

    static void download(HomeClient client, Query query, Output output) throws IOException {
        String format = output.format() == Output.Format.JSON ? "json" : output.raw() ? "raw-csv" : "csv";
        client.download(query.with("format", format).toString(), Terminal.resultBytes());
    }

    /** As text, for the terminal. */
    static Table first(HomeClient client, String path, long count) throws IOException {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        Page page;
        do {
            page = client.get(
                    path + "/rows?offset=" + rows.size() + "&limit=" + Math.min(PAGE_ROWS, count - rows.size()),
                    Page.class);
        } while (rows.addAll(page.rows()) && rows.size() < count);
        return new Page(page.columns(), rows).table();
    }
}
