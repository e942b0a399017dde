package org.polymine.web.internal.drawing;

import static org.polymine.web.internal.Words.tr;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Drawing;
import org.polymine.service.result.Condition;
import org.polymine.service.result.PartQuery;
import org.polymine.service.result.ResultDetails;
import org.polymine.service.result.ResultDetails.PartInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.PartRows;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.widget.Formats;

/** A drawing with all that it shows, read from its result. */
public sealed interface Picture {
    int MOST_BARS = 30;
    int MOST_PARAGRAPHS = 50;

    String title();

    record Plot(String title, Traces traces) implements Picture {}

    /** {@code values} has a number for each label, under the name of each column. */
    record Bars(String title, List<String> labels, Map<String, List<@Nullable Double>> values) implements Picture {}

    /** What needs no script, as markup in which users' text is text. */
    record Plain(String title, Element element) implements Picture {}

    record Tree(String title, Merges merges, int clusters) implements Picture {}

    record Network(String title, Web web) implements Picture {}

    /** Those of one part, and what they leave out, which may be empty. */
    record Gallery(List<Picture> pictures, String note) {}

    /** {@code label} is that of the part's choice, where it has one. */
    static Gallery of(Access access, ResultDetails result, PartInfo part, @Nullable String label) {
        String choice = part.drawings().choice();
        PartQuery query = choice == null || label == null
                ? PartQuery.ALL
                : PartQuery.where(List.of(new Condition.Is(choice, label)));
        PartRows source = new PartRows(access, result.info().id(), part);
        int wanted =
                part.drawings().each().stream().mapToInt(Picture::rowsFor).max().orElse(0);
        List<Row> rows = source.first(query, wanted);
        long all = rows.size() < wanted ? rows.size() : source.count(query);
        List<Picture> pictures = new ArrayList<>();
        for (Drawing drawing : part.drawings().each()) {
            if (drawing instanceof Drawing.Graph graph) {
                pictures.add(new Network(
                        graph.title(),
                        Web.of(graph, new PartRows(access, source.id(), result.part(graph.nodes())), source)));
            } else if (drawing instanceof Drawing.Dendrogram tree && part.rows() > 0) {
                pictures.add(new Tree(tree.title(), new Merges(source), tree.clusters()));
            } else if (!rows.isEmpty()) {
                pictures.add(of(drawing, rows.subList(0, Math.min(rows.size(), rowsFor(drawing)))));
            }
        }
        int fewest = part.drawings().each().stream()
                .mapToInt(Picture::rowsFor)
                .filter(count -> count > 0)
                .min()
                .orElse(Integer.MAX_VALUE);
        return new Gallery(
                pictures,
                all > fewest
                        ? tr("Drawn from the first {0} of {1} rows.", Formats.count(fewest), Formats.count(all))
                        : "");
    }

    /** None for one that reads its own. */
    private static int rowsFor(Drawing drawing) {
        if (drawing instanceof Drawing.Bars) {
            return MOST_BARS;
        } else if (drawing instanceof Drawing.Memo) {
            return MOST_PARAGRAPHS;
        }
        return drawing instanceof Drawing.Plot || drawing instanceof Drawing.Grid ? Traces.MOST_ROWS : 0;
    }

    private static Picture of(Drawing drawing, List<Row> rows) {
        if (drawing instanceof Drawing.Plot plot) {
            return new Plot(plot.title(), Traces.of(plot, rows));
        } else if (drawing instanceof Drawing.Grid grid) {
            return new Plain(grid.title(), GridPicture.of(grid, rows));
        } else if (drawing instanceof Drawing.Bars bars) {
            return bars(bars, rows);
        }
        Element memo = new Element("div").addClass("sentences");
        rows.stream()
                .map(row -> row.text(((Drawing.Memo) drawing).text()))
                .filter(text -> !text.isEmpty())
                .forEach(text -> memo.appendElement("p").text(text));
        return new Plain(drawing.title(), memo);
    }

    static Bars bars(Drawing.Bars bars, List<Row> rows) {
        List<Row> drawn = rows.subList(0, Math.min(rows.size(), MOST_BARS));
        Map<String, List<@Nullable Double>> values = new LinkedHashMap<>();
        for (String column : bars.values()) {
            List<@Nullable Double> numbers = new ArrayList<>();
            drawn.forEach(row -> numbers.add(Double.isFinite(row.number(column)) ? row.number(column) : null));
            values.put(Formats.figure(column), numbers);
        }
        return new Bars(
                bars.title(), drawn.stream().map(row -> row.text(bars.label())).toList(), values);
    }
}
