package org.polymine.web.internal.console.rules;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.select.Select;
import java.util.List;
import java.util.function.Consumer;
import org.polymine.service.result.PartQuery;
import org.polymine.web.internal.Json;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.result.PartReader;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Terms;

/** The strongest of the filtered rules as a link graph, which {@code rule-graph.js} draws. */
final class RuleGraph extends Div {
    private static final long serialVersionUID = 1;
    private static final List<Integer> SIZES = List.of(10, 20, 50, 100);

    private final transient PartReader reader;
    private final transient Background background = new Background(this);
    private final HtmlContainer drawing = new HtmlContainer("polymine-rule-graph");
    private final Paragraph caption = Markup.hint(tr("Loading…"));
    private final Div selection = Markup.div("inline graph-selection");
    private final Select<Integer> size =
            Fields.inCell(tr("Rules to draw"), SIZES, count -> Formats.count(count, "rule"), 20, count -> draw());
    private transient PartQuery query = PartQuery.ALL;
    private transient List<Row> drawn = List.of();

    private record Dot(List<String> left, List<String> right, double support, double lift, String measures) {
        static Dot of(Row row) {
            double lift = row.number("lift");
            return new Dot(
                    row.items("antecedent"),
                    row.items("consequent"),
                    row.number("support"),
                    Double.isNaN(lift) ? 0 : lift,
                    RuleWords.measures(row));
        }
    }

    private record Strongest(List<Row> rules, long total) {}

    RuleGraph(PartReader reader, RuleFilter filter, Consumer<Row> open) {
        this.reader = reader;
        drawing.getElement()
                .addEventListener(
                        "item-chosen", event -> offer(event.getEventData().getString("event.detail"), filter))
                .addEventData("event.detail");
        drawing.getElement()
                .addEventListener(
                        "rule-chosen",
                        event -> drawn.stream()
                                .skip((long) event.getEventData().getNumber("event.detail"))
                                .findFirst()
                                .ifPresent(open))
                .addEventData("event.detail");
        addClassName("drawing");
        add(caption, drawing, selection);
    }

    Component sizeChoice() {
        return size;
    }

    /** The query's order says which rules are the strongest. */
    void show(PartQuery filtered) {
        query = filtered;
        draw();
    }

    private void draw() {
        PartQuery wanted = query;
        int count = size.getValue();
        background.run(
                () -> new Strongest(reader.first(wanted, count), reader.count(wanted)),
                strongest -> {
                    drawn = strongest.rules();
                    drawing.getElement()
                            .setProperty(
                                    "rules",
                                    Json.write(drawn.stream().map(Dot::of).toList()));
                    caption.setText(caption(
                            strongest,
                            Terms.word(String.valueOf(wanted.sortBy()).replace('_', ' '))));
                    Markup.replace(selection, Markup.hint(tr("Click a dot to open it, or an item to filter by it.")));
                },
                caption::setText);
    }

    private static String caption(Strongest strongest, String measure) {
        if (strongest.total() == 0) {
            return tr("No rule passes the filter.");
        }
        String all = Formats.count(strongest.total(), "rule");
        return strongest.rules().size() == strongest.total()
                ? tr("{0}, all drawn.", all)
                : tr("Only the {0} strongest of {1}, by {2}.", strongest.rules().size(), all, measure);
    }

    private void offer(String item, RuleFilter filter) {
        Markup.replace(
                selection,
                Markup.span("chip", item),
                Buttons.small(Buttons.button(tr("Only its rules"), button -> filter.require(item))),
                Buttons.small(Buttons.button(tr("Leave it out"), button -> filter.drop(item))));
    }
}
