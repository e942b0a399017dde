package org.polymine.cli.home;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.polymine.api.Table;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.OutputFile;
import org.polymine.cli.terminal.Reading;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import org.polymine.engine.task.Names;
import org.polymine.service.table.ExportFormat;
import org.polymine.service.table.TableInfo;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Import, list, show and export a home's tables.")
public final class TableCommands {
    private static final int ROWS_FOR_A_PERSON = 20;

    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    private record ColumnReply(String name, String type, String role) {}

    public TableCommands(Installation installation) {
        this.installation = installation;
    }

    @Command(name = "import", description = "Make a file the next version of a table.", sortOptions = false)
    void importFile(
            @Parameters(
                            paramLabel = "FILE",
                            description = "Delimited text, baskets, XLSX, ARFF, SAS, Parquet or JSON Lines.")
                    Path file,
            @Option(names = "--as", required = true, paramLabel = "NAME", description = "The table's name.")
                    String name,
            @Option(names = "--append", description = "Keep the rows of the version before.") boolean append,
            @Mixin Reading reading,
            @Mixin Output output)
            throws IOException {
        StringJoiner query = new StringJoiner("&", "?", "");
        query.add("file="
                        + HomeClient.escaped(
                                Reading.readable(file).getFileName().toString()))
                .add("append=" + append);
        reading.options().forEach((key, value) -> query.add("option=" + HomeClient.escaped(key + "=" + value)));
        reading.roles().forEach((column, role) -> query.add("role=" + HomeClient.escaped(column + "=" + role.id())));
        String path = "tables/" + HomeClient.escaped(Names.table(name));
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            TableInfo table = client.post(path + query, file, TableInfo.class);
            Terminal.notes(table.notes());
            output.print(listing(List.of(table)));
        }
    }

    @Command(description = "List the tables, each at its latest version.")
    void list(@Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            output.print(listing(client.list("tables", TableInfo.class)));
        }
    }

    @Command(description = "Show a table: its parts are rows, columns and summary.")
    void show(
            @Parameters(paramLabel = "NAME[@VERSION]", description = "The latest version, unless one is named.")
                    String reference,
            @Mixin Output output)
            throws IOException {
        Names.table(reference.replaceFirst("@[0-9]+$", ""));
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            TableInfo table = client.get("tables/" + HomeClient.escaped(reference), TableInfo.class);
            String path = "tables/" + HomeClient.escaped(table.name() + "@" + table.version());
            if (output.format() != Output.Format.TABLE
                    && output.part().orElse("rows").equals("rows")) {
                RemoteRows.download(client, path + "/export", output);
                return;
            }
            List<ColumnReply> columns = client.list(path + "/columns", ColumnReply.class);
            Map<String, Number> summary = new LinkedHashMap<>();
            summary.put("version", table.version());
            summary.put("rows", table.rows());
            summary.put("columns", table.columns());
            long shown = output.part().equals(Optional.of("rows"))
                    ? table.rows()
                    : Math.min(ROWS_FOR_A_PERSON, table.rows());
            output.print(new Outcome(
                    "table",
                    summary,
                    List.of(),
                    null,
                    List.of(
                            new Part(
                                    "columns",
                                    Form.TABLE,
                                    new Listing<>(columns)
                                            .text("name", ColumnReply::name)
                                            .text("type", ColumnReply::type)
                                            .text("role", ColumnReply::role)
                                            .table()),
                            new Part("rows", Form.TABLE, RemoteRows.first(client, path, shown)))));
        }
    }

    @Command(description = "Write a table to a file, in the format that its ending names.")
    void export(
            @Parameters(
                            index = "0",
                            paramLabel = "NAME[@VERSION]",
                            description = "The latest version, unless one is named.")
                    String reference,
            @Parameters(
                            index = "1",
                            paramLabel = "FILE",
                            description = "Ending in .csv, .json, .xlsx, .arff or .parquet.")
                    Path file,
            @Option(
                            names = "--raw",
                            description = "In CSV, leave text that a spreadsheet would run as a formula as it is.")
                    boolean raw)
            throws IOException {
        Names.table(reference.replaceFirst("@[0-9]+$", ""));
        ExportFormat named =
                ExportFormat.parse(file.toString().replaceFirst(".*\\.", "").toLowerCase(Locale.ROOT));
        String format = (raw && named == ExportFormat.CSV ? ExportFormat.RAW_CSV : named).id();
        OutputFile target = OutputFile.checked(file, List.of());
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            target.write(out ->
                    client.download("tables/" + HomeClient.escaped(reference) + "/export?format=" + format, out));
        }
    }

    private static Table listing(List<TableInfo> tables) {
        return new Listing<>(tables)
                .text("name", TableInfo::name)
                .number("version", TableInfo::version)
                .number("rows", table -> (double) table.rows())
                .table();
    }
}
