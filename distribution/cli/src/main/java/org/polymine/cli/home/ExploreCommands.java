package org.polymine.cli.home;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Table;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.json.Json;
import org.polymine.engine.table.Cells;
import org.polymine.service.explore.ColumnProfile;
import org.polymine.service.explore.Explorer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Look at what a home's table holds.")
public final class ExploreCommands {
    private static final String TABLE = "The latest version, unless one is named.";
    private static final List<String> FIGURES = List.of("min", "p25", "median", "p75", "max", "mean", "deviation");
    private static final int ITEMS_FOR_A_PERSON = 20;

    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    private record Count(String column, ColumnProfile.Bar bar) {}

    public ExploreCommands(Installation installation) {
        this.installation = installation;
    }

    @Command(description = "Profile columns. The parts are columns, and counts: histograms and commonest values.")
    void columns(
            @Parameters(paramLabel = "NAME[@VERSION]", description = TABLE) String reference,
            @Option(names = "--column", paramLabel = "COL", description = "Only this one; may repeat.") @Nullable
                    List<String> names,
            @Mixin Output output)
            throws IOException {
        List<ColumnProfile> profiles;
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            profiles = client.list(
                    query(reference, "columns")
                            .withEach("column", requireNonNullElse(names, List.of()))
                            .toString(),
                    ColumnProfile.class);
        }
        Listing<ColumnProfile> columns = new Listing<>(profiles)
                .text("name", ColumnProfile::name)
                .text("type", column -> column.type().id())
                .text("role", column -> column.role().id())
                .number("missing", column -> (double) column.missing())
                .number("distinct", column -> (double) column.distinct());
        FIGURES.forEach(figure -> columns.text(
                figure,
                column -> Optional.ofNullable(column.figures().get(figure))
                        .map(value -> output.isForPerson() && value instanceof Double real
                                ? Cells.brief(real)
                                : Cells.text(value))
                        .orElse(null)));
        Map<String, Table> parts = new LinkedHashMap<>(Map.of("columns", columns.table()));
        if (names != null || !output.isForPerson()) {
            parts.put(
                    "counts",
                    new Listing<>(profiles.stream()
                                    .flatMap(column -> column.bars().stream().map(bar -> new Count(column.name(), bar)))
                                    .toList())
                            .text("column", Count::column)
                            .text("value", count -> count.bar().label())
                            .number("rows", count -> (double) count.bar().count())
                            .table());
        }
        output.print(parts);
    }

    @Command(description = "Print Pearson's correlations.")
    void correlations(
            @Parameters(paramLabel = "NAME[@VERSION]", description = TABLE) String reference,
            @Option(
                            names = "--column",
                            paramLabel = "COL",
                            description = "May repeat (default: the first 30 that hold numbers).")
                    @Nullable
                    List<String> names,
            @Mixin Output output)
            throws IOException {
        Explorer.Correlations found = Json.read(
                ask(query(reference, "correlations").withEach("column", requireNonNullElse(names, List.of()))),
                Explorer.Correlations.class);
        Listing<Integer> matrix = new Listing<>(
                        IntStream.range(0, found.columns().size()).boxed().toList())
                .text("(column)", found.columns()::get);
        IntStream.range(0, found.columns().size())
                .forEach(column -> matrix.number(
                        found.columns().get(column),
                        row -> requireNonNullElse(found.values().get(row).get(column), Double.NaN)));
        output.print(matrix.table());
    }

    @Command(description = "Count items and basket sizes. The parts are items and sizes.")
    void baskets(
            @Parameters(paramLabel = "NAME[@VERSION]", description = TABLE) String reference,
            @Option(names = "--transaction", paramLabel = "COL", description = "Default: the column with that role.")
                    @Nullable
                    String transaction,
            @Option(names = "--item", paramLabel = "COL", description = "Default: the column with that role.") @Nullable
                    String item,
            @Mixin Output output)
            throws IOException {
        Explorer.Baskets found = Json.read(
                ask(query(reference, "baskets").with("transaction", transaction).with("item", item)),
                Explorer.Baskets.class);
        List<ColumnProfile.Bar> items = found.commonest().stream()
                .limit(output.isForPerson() ? ITEMS_FOR_A_PERSON : Long.MAX_VALUE)
                .toList();
        Terminal.say(Cells.count(found.baskets(), "basket") + " of " + Cells.count(found.items(), "different item")
                + (items.size() < found.items() ? ", of which the " + items.size() + " commonest are listed." : "."));
        Map<String, Table> parts = new LinkedHashMap<>();
        parts.put(
                "items",
                new Listing<>(items)
                        .text("item", ColumnProfile.Bar::label)
                        .number("count", bar -> (double) bar.count())
                        .number("support", bar -> (double) bar.count() / found.baskets())
                        .table());
        parts.put(
                "sizes",
                new Listing<>(found.sizes())
                        .number("size", size -> (double) size.items())
                        .number("baskets", size -> (double) size.baskets())
                        .table());
        output.print(parts);
    }

    private static Query query(String reference, String view) {
        return new Query(Query.table(reference) + "/explore/" + view);
    }

    private String ask(Query query) throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            return client.text("GET", query.toString(), null);
        }
    }
}
