package org.polymine.web.internal.console.result;

import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.select.Select;
import java.util.List;
import org.polymine.service.result.PartQuery;
import org.polymine.web.internal.Json;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;

/** The strongest of the filtered rules as a link graph, which {@code rule-graph.js} draws. */
final class RuleGraph extends Div {
    private static final long serialVersionUID = 1;
    private static final List<Integer> SIZES = List.of(10, 20, 50, 100);

    private final transient PartReader reader;
    private final transient Background background = new Background(this);
    private final HtmlContainer drawing = new HtmlContainer("polymine-rule-graph");
    private final Paragraph caption = Markup.hint("Loading…");
    private final Div selection = Markup.div("inline graph-selection");
    private final Select<Integer> size =
            Fields.inCell("Rules to draw", SIZES, count -> count + " rules", 20, count -> draw());
    private transient PartQuery query = PartQuery.ALL;

    private record Rule(List<String> left, List<String> right, double support, double lift, String measures) {
        static Rule of(Row row) {
            String measures = "Support " + Formats.percent(row.number("support")) + ", confidence "
                    + Formats.percent(row.number("confidence")) + ", lift " + Formats.ratio(row.number("lift"));
            return new Rule(
                    row.items("antecedent"),
                    row.items("consequent"),
                    row.number("support"),
                    row.number("lift"),
                    measures);
        }
    }

    private record Strongest(List<Rule> rules, long total) {}

    RuleGraph(PartReader reader, RuleFilter filter) {
        this.reader = reader;
        drawing.getElement()
                .addEventListener(
                        "item-chosen", event -> offer(event.getEventData().getString("event.detail"), filter))
                .addEventData("event.detail");
        NativeButton enlarge = Buttons.small(Buttons.button("Enlarge", button -> {
            setClassName("enlarged", !hasClassName("enlarged"));
            button.setText(hasClassName("enlarged") ? "Shrink" : "Enlarge");
        }));
        addClassNames("card", "rule-graph");
        add(
                Markup.div("spread", new H2("Link graph"), Markup.div("actions", size, enlarge)),
                caption,
                drawing,
                selection);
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
                () -> new Strongest(
                        reader.first(wanted, count).stream().map(Rule::of).toList(), reader.count(wanted)),
                strongest -> {
                    drawing.getElement().setProperty("rules", Json.write(strongest.rules()));
                    caption.setText(
                            caption(strongest, String.valueOf(wanted.sortBy()).replace('_', ' ')));
                    Markup.replace(selection, Markup.hint("Click an item to focus on it, or to leave it out."));
                },
                caption::setText);
    }

    private static String caption(Strongest strongest, String measure) {
        if (strongest.total() == 0) {
            return "No rule passes the filter.";
        }
        String all = Formats.count(strongest.total(), "rule");
        return strongest.rules().size() == strongest.total()
                ? all + ", all drawn."
                : "Only the " + strongest.rules().size() + " strongest of " + all + ", by " + measure + ".";
    }

    private void offer(String item, RuleFilter filter) {
        Markup.replace(
                selection,
                Markup.span("chip", item),
                Buttons.small(Buttons.button("Only its rules", button -> filter.require(item))),
                Buttons.small(Buttons.button("Leave it out", button -> filter.drop(item))));
    }
}
