package org.polymine.web.internal.console.rules;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import elemental.json.JsonArray;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.service.result.PartQuery;
import org.polymine.service.rule.RulePlot;
import org.polymine.web.internal.Json;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Formats;

/** All the filtered rules by support and confidence, which {@code rule-plot.js} draws: singly where they are few, or else counted in a grid. */
final class RuleScatter extends Div {
    private static final long serialVersionUID = 1;
    private static final int MOST_POINTS = 500;

    private final transient RuleSource source;
    private final transient Background background = new Background(this);
    private final HtmlContainer drawing = new HtmlContainer("polymine-rule-plot");
    private final Paragraph caption = Markup.hint(tr("Loading…"));
    private transient Found found = new Found(List.of(), null);

    /** Either rules or a grid. */
    private record Found(List<Row> rules, @Nullable RulePlot grid) {

        List<RulePlot.Region> regions() {
            return grid != null
                    ? grid.cells().stream().map(RulePlot.Cell::region).toList()
                    : rules.stream()
                            .map(rule -> new RulePlot.Region(
                                    rule.number("support"),
                                    rule.number("support"),
                                    rule.number("confidence"),
                                    rule.number("confidence")))
                            .toList();
        }
    }

    private record Point(double support, double confidence, double lift, String title) {
        static Point of(Row rule) {
            return new Point(
                    rule.number("support"),
                    rule.number("confidence"),
                    rule.number("lift"),
                    RuleWords.rule(rule) + "\n" + RuleWords.measures(rule));
        }
    }

    private record Drawing(List<Point> points, @Nullable RulePlot grid, int across, int up) {}

    RuleScatter(RuleSource source, RuleFilter filter, Consumer<Row> open) {
        this.source = source;
        // Marks are named by position, since a bound would lose digits on its way through the page.
        drawing.getElement()
                .addEventListener(
                        "marks-chosen", event -> choose(event.getEventData().getArray("event.detail"), filter, open))
                .addEventData("event.detail");
        addClassName("drawing");
        add(caption, drawing);
    }

    void show(PartQuery query) {
        background.run(() -> read(query), this::draw, caption::setText);
    }

    private Found read(PartQuery query) {
        if (source.reader().count(query) > MOST_POINTS) {
            return new Found(
                    List.of(),
                    source.access().rules().plot(source.access().caller(), source.id(), source.part(), query));
        }
        return new Found(
                source.reader().first(query.sorted("lift", false), MOST_POINTS).stream()
                        .filter(rule -> !Double.isNaN(rule.number("confidence")))
                        .toList(),
                null);
    }

    private void draw(Found read) {
        found = read;
        RulePlot grid = read.grid();
        drawing.getElement()
                .setProperty(
                        "drawing",
                        Json.write(new Drawing(
                                read.rules().stream().map(Point::of).toList(), grid, RulePlot.ACROSS, RulePlot.UP)));
        if (grid != null) {
            long rules = grid.cells().stream().mapToLong(RulePlot.Cell::rules).sum();
            caption.setText(
                    tr("{0}. Click a square or drag a box to narrow the filter.", Formats.count(rules, "rule")));
        } else {
            caption.setText(
                    read.rules().isEmpty()
                            ? tr("No rule passes the filter.")
                            : tr(
                                    "{0}. Click one to open it, or drag a box to narrow the filter.",
                                    Formats.count(read.rules().size(), "rule")));
        }
    }

    private void choose(JsonArray positions, RuleFilter filter, Consumer<Row> open) {
        List<RulePlot.Region> regions = found.regions();
        List<Integer> chosen = IntStream.range(0, positions.length())
                .mapToObj(index -> (int) positions.getNumber(index))
                .filter(position -> position >= 0 && position < regions.size())
                .toList();
        if (chosen.size() == 1 && found.grid() == null) {
            open.accept(found.rules().get(chosen.get(0)));
        } else {
            chosen.stream().map(regions::get).reduce(RulePlot.Region::with).ifPresent(filter::narrow);
        }
    }
}
