package org.polymine.cli.terminal;

import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.polymine.api.Column;
import org.polymine.api.Drawing;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;
import org.polymine.warehouse.store.Datasets;

/** What a person sees when no part is named: the summary, and the main parts drawn by their forms. */
public final class ShortView {
    private static final int ROWS = 20;
    private static final int ITEMSETS = 10;
    private static final int TREE_LINES = 80;
    private static final int MATRIX_COLUMNS = 30;
    private static final int PARTS_SHOWN = 2;

    private ShortView() {}

    public static void print(Outcome outcome) throws IOException {
        printFigures(outcome.summary());
        boolean ranked = outcome.parts().stream().anyMatch(part -> part.form() == Form.RANKING);
        for (Part part : outcome.parts().stream()
                .limit(ranked ? 1 : PARTS_SHOWN)
                .sorted(Comparator.comparing(shown -> memoOf(shown).isEmpty()))
                .toList()) {
            if (part.table().rowCount() > 0 && part.form() != Form.TREE_RULES) {
                Terminal.println("");
                print(part, outcome.summary());
            }
        }
        Terminal.say("");
        Terminal.say("--part prints one part whole: " + String.join(", ", outcome.partNames()) + ".");
    }

    public static void printFigures(Map<String, Number> figures) throws IOException {
        int width = figures.keySet().stream().mapToInt(String::length).max().orElse(0);
        for (Map.Entry<String, Number> figure : figures.entrySet()) {
            Terminal.println(figure.getKey()
                    + " ".repeat(width + 2 - figure.getKey().length())
                    + Cells.brief(figure.getValue().doubleValue()));
        }
    }

    private static void print(Part part, Map<String, Number> summary) throws IOException {
        switch (part.form()) {
            case ASSOCIATION_RULES ->
                printRules(part, summary.getOrDefault("sound_rules", 0).longValue());
            case SEQUENCES -> printTop(part, "count", ROWS, List.of("pattern", "count", "support"));
            case SEQUENCE_RULES ->
                printTop(part, "lift", ROWS, List.of("before", "after", "count", "support", "confidence", "lift"));
            case ITEMSETS -> printTop(part, "count", ITEMSETS, List.of("items", "count", "support"));
            case TREE -> printTree(part);
            case CONFUSION ->
                printMatrix(
                        part,
                        (cells, row) -> cell(cells, row, "actual"),
                        "predicted",
                        "count",
                        "(actual classes down, predicted across)");
            case CLUSTER_PROFILES ->
                printMatrix(part, ShortView::profiled, "cluster", "mean", "(means and shares by cluster)");
            case RANKING -> printRanking(part);
            case LEADERBOARD -> printLeaderboard(part);
            default -> printPlain(part);
        }
    }

    private static void heading(Part part, int shown, String which) throws IOException {
        long rows = part.table().rowCount();
        Terminal.println(
                part.name() + (rows > shown ? String.format(Locale.ROOT, " (%s %d of %,d)", which, shown, rows) : ""));
    }

    /** Whole, but without the columns that would not fit a terminal. */
    private static void printLeaderboard(Part part) throws IOException {
        Table board = Datasets.load(part.table());
        Terminal.println(part.name() + " (by " + cell(board, 0, "measure") + ")");
        TextTable.print(NamedColumn.toTable(NamedColumn.listOf(board).stream()
                .filter(column -> !List.of("rank", "measure", "note")
                        .contains(column.field().name()))
                .toList()));
    }

    /** The column of its sentences, if it is drawn as a memo. */
    private static Optional<String> memoOf(Part part) {
        return part.drawings().each().stream()
                .flatMap(drawing -> drawing instanceof Drawing.Memo memo ? Stream.of(memo.text()) : Stream.empty())
                .filter(column -> part.drawings().choice() == null)
                .findFirst();
    }

    private static void printPlain(Part part) throws IOException {
        Optional<String> sentences = memoOf(part);
        if (sentences.isEmpty()) {
            printHead(part);
            return;
        }
        heading(part, ROWS, "first");
        Table rows = Datasets.head(part.table(), ROWS);
        for (int row = 0; row < rows.rows(); row++) {
            Terminal.println(cell(rows, row, sentences.get()));
        }
    }

    /** Without the rows' own columns, but for their ids. */
    private static void printRanking(Part part) throws IOException {
        heading(part, ROWS, "first");
        List<NamedColumn> columns = NamedColumn.listOf(Datasets.head(part.table(), ROWS));
        TextTable.print(
                NamedColumn.toTable(columns.subList(0, part.table().schema().indexOf("reason_2") + 1)));
    }

    private static String profiled(Table profiles, int row) {
        boolean share = profiles.schema().find("value").isPresent()
                && !profiles.column("value").isMissing(row);
        return cell(profiles, row, "column") + (share ? " = " + cell(profiles, row, "value") : "");
    }

    private static void printHead(Part part) throws IOException {
        heading(part, ROWS, "first");
        TextTable.print(Datasets.head(part.table(), ROWS));
    }

    /** Of many rules, those of the highest lift are mostly variants of a few, so the sound ones are shown. */
    private static void printRules(Part part, long sound) throws IOException {
        List<String> columns = List.of(
                "antecedent",
                "consequent",
                "status",
                "count",
                "support",
                "confidence",
                "lift",
                "earlier_lift",
                "significant",
                "mark");
        long all = part.table().rowCount();
        if (all <= ROWS || sound == 0 || sound == all) {
            printTop(part, part.table().schema().find("status").isPresent() ? "earlier_lift" : "lift", ROWS, columns);
            return;
        }
        Terminal.println(String.format(
                Locale.ROOT,
                "%s (by lift, the top %d of the %,d sound ones among %,d)",
                part.name(),
                Math.min(ROWS, sound),
                sound,
                all));
        printRows(
                part,
                TopRows.of(part.table(), ShortView::soundRules, "lift", ROWS),
                columns.subList(0, columns.size() - 2));
    }

    private static IntPredicate soundRules(Table rules) {
        int yes = rules.schema().field("significant").labels().indexOf("yes");
        Column.Nominal significant = rules.nominal("significant");
        Column marks = rules.column("mark");
        return rule -> significant.code(rule) == yes && marks.isMissing(rule);
    }

    private static void printTop(Part part, String by, int count, List<String> columns) throws IOException {
        heading(part, count, "by " + by + ", the top");
        printRows(part, TopRows.of(part.table(), batch -> row -> true, by, count), columns);
    }

    /** With those of the columns that the part has. */
    private static void printRows(Part part, List<Table> rows, List<String> columns) throws IOException {
        Listing<Table> listing = new Listing<>(rows);
        Schema schema = part.table().schema();
        for (String name :
                columns.stream().filter(name -> schema.find(name).isPresent()).toList()) {
            if (schema.field(name).type().isQuantity()) {
                listing.number(name, row -> row.quantity(name).number(0));
            } else {
                listing.text(name, row -> cell(row, 0, name));
            }
        }
        TextTable.print(listing.table());
    }

    private static void printTree(Part part) throws IOException {
        heading(part, TREE_LINES, "first");
        Table nodes = Datasets.head(part.table(), TREE_LINES);
        for (int node = nodes.rows() == 1 ? 0 : 1; node < nodes.rows(); node++) {
            String test = node == 0
                    ? "always"
                    : "|   ".repeat((int) nodes.quantity("depth").number(node) - 1)
                            + cell(nodes, (int) nodes.quantity("parent").number(node), "split") + " "
                            + cell(nodes, node, "branch");
            String errors = nodes.schema().find("errors").isEmpty()
                    ? "0"
                    : hundredths(nodes.quantity("errors").number(node));
            String leaf = ": " + cell(nodes, node, "prediction") + " ("
                    + hundredths(nodes.quantity("weight").number(node))
                    + (errors.equals("0") ? ")" : ", " + errors + " wrong)");
            Terminal.println(nodes.column("split").isMissing(node) ? test + leaf : test);
        }
    }

    private static String hundredths(double weight) {
        return Cells.number(Math.rint(weight * 100) / 100);
    }

    private static void printMatrix(
            Part part, BiFunction<Table, Integer, String> down, String across, String value, String legend)
            throws IOException {
        Table cells = Datasets.load(part.table());
        Map<String, Map<String, Double>> matrix = new LinkedHashMap<>();
        for (int row = 0; row < cells.rows(); row++) {
            matrix.computeIfAbsent(down.apply(cells, row), name -> new LinkedHashMap<>())
                    .put(cell(cells, row, across), cells.quantity(value).number(row));
        }
        Set<String> headings = matrix.values().iterator().next().keySet();
        if (headings.size() > MATRIX_COLUMNS || headings.contains("")) {
            printHead(part);
            return;
        }
        Terminal.println(part.name() + " " + legend);
        Listing<Map.Entry<String, Map<String, Double>>> listing = new Listing<>(List.copyOf(matrix.entrySet()));
        listing.text("", Map.Entry::getKey);
        headings.forEach(name -> listing.number(name, row -> row.getValue().getOrDefault(name, Double.NaN)));
        TextTable.print(listing.table());
    }

    private static String cell(Table table, int row, String column) {
        return TextTable.cell(table.value(row, table.schema().indexOf(column)));
    }
}
