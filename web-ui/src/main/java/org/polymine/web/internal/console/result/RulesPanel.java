package org.polymine.web.internal.console.result;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.polymine.service.result.PartQuery;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.Sort;
import org.polymine.web.internal.console.widget.TableColumn;

/** Association rules as a table and a link graph, which follow one filter. */
final class RulesPanel extends Div {
    private static final long serialVersionUID = 1;
    private static final int PAGE_SIZE = 25;

    private final transient PartReader reader;
    private final RuleFilter filter;
    private final RuleGraph graph;
    private final Div tableCard = Markup.div("card flush");
    private final Checkbox allMeasures = new Checkbox("All measures");
    private PagedTable<Row> table = new PagedTable<>("rule", PAGE_SIZE, columns(false));
    private transient Sort sort = new Sort("lift", true);

    RulesPanel(PartReader reader) {
        this.reader = reader;
        filter = new RuleFilter(reader.part().schema().field("antecedent").labels(), this::reload);
        filter.add(allMeasures);
        graph = new RuleGraph(reader, filter);
        Div panes = Markup.div("rule-panes", tableCard, graph);
        allMeasures.addValueChangeListener(event -> {
            table = new PagedTable<>("rule", PAGE_SIZE, columns(event.getValue()));
            Markup.replace(tableCard, table);
            panes.setClassName("stacked", event.getValue());
            reload();
        });
        tableCard.add(table);
        addClassName("stack");
        add(filter, panes);
        reload();
    }

    private void reload() {
        PartQuery query = filter.query().sorted(sort.key(), sort.descending());
        table.offerSorting(sort, chosen -> {
            sort = chosen;
            reload();
        });
        table.read(reader.show(query));
        graph.show(sort.descending() ? query : query.sorted("lift", true));
    }

    private static List<TableColumn<Row, ?>> columns(boolean all) {
        List<TableColumn<Row, ?>> columns = new ArrayList<>();
        columns.add(TableColumn.of("If", row -> row.items("antecedent"), Cells::items));
        columns.add(TableColumn.of("Then", row -> row.items("consequent"), Cells::items));
        if (all) {
            columns.add(measure(
                    "count", "The baskets that hold both sides.", value -> new Text(Formats.count(value.longValue()))));
        }
        columns.add(measure("support", "The share of all baskets that hold both sides.", RulesPanel::percent));
        columns.add(measure(
                "confidence",
                "Of the baskets with the left side, the share that hold the right side too.",
                Cells::share));
        if (all) {
            columns.add(measure(
                    "expected_confidence", "The share of all baskets that hold the right side.", RulesPanel::percent));
        }
        columns.add(measure(
                "lift",
                "Confidence over expected confidence. Above 1, the sides attract each other.",
                RulesPanel::ratio));
        if (all) {
            columns.add(measure(
                    "leverage", "Support, less what it would be if the sides were independent.", Cells::rounded));
        }
        columns.add(measure(
                "conviction",
                "How much more often the rule would fail if the sides were independent.",
                RulesPanel::conviction));
        return columns;
    }

    private static TableColumn<Row, ?> measure(String name, String meaning, Function<Double, Component> draw) {
        return TableColumn.<Row, Double>of(Formats.label(name), row -> row.number(name), draw)
                .alignedRight(true)
                .sortedBy(name)
                .explained(meaning);
    }

    private static Component percent(double share) {
        return Markup.titled(new Span(Formats.percent(share)), Double.toString(share));
    }

    private static Component ratio(double value) {
        return Markup.titled(new Span(Formats.ratio(value)), Double.toString(value));
    }

    private static Component conviction(double value) {
        if (Double.isNaN(value)) {
            return Markup.titled(Markup.span("missing", "undefined"), "The right side is in every basket.");
        }
        return Double.isInfinite(value) ? Markup.titled(new Span("∞"), "The rule never fails.") : ratio(value);
    }
}
