package org.polymine.web.internal.console.rules;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.polymine.service.result.Condition;
import org.polymine.service.result.PartQuery;
import org.polymine.service.rule.Rule;
import org.polymine.service.table.ExportFormat;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.result.PartReader;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.Switch;
import org.polymine.web.internal.console.widget.TableColumn;

/** The baskets that bear a rule out, and those that are its exceptions. */
final class RuleBaskets extends Div {
    private static final long serialVersionUID = 1;
    private static final int PAGE_SIZE = 8;

    private final transient PartReader baskets;
    private final transient Rule rule;
    private final PagedTable<Row> table;

    private enum Which {
        BOTH_SIDES,
        EXCEPTIONS
    }

    RuleBaskets(PartReader baskets, Rule rule) {
        this.baskets = baskets;
        this.rule = rule;
        List<TableColumn<Row, ?>> columns = new ArrayList<>(List.of(
                TableColumn.text(tr("Basket"), row -> row.text("basket")),
                TableColumn.<Row>of(tr("Items"), this::items)));
        if (baskets.part().schema().find("weight").isPresent()) {
            columns.add(TableColumn.number(tr("Weight"), row -> Formats.number(row.number("weight"))));
        }
        table = new PagedTable<>("basket", PAGE_SIZE, columns);
        Switch<Which> which = new Switch<>(
                tr("Baskets to list"),
                List.of(Which.values()),
                each -> each == Which.BOTH_SIDES ? tr("Baskets with both sides") : tr("Exceptions"),
                this::show);
        addClassNames("stack", "rule-baskets");
        add(
                Markup.div("spread", which, baskets.download(tr("Baskets as CSV"), ExportFormat.CSV)),
                Markup.div("card flush", table));
        show(which.value());
    }

    private void show(Which which) {
        List<Condition> conditions = new ArrayList<>();
        Consumer<String> require = item -> conditions.add(new Condition.Item(List.of("items"), item, true));
        rule.antecedent().forEach(require);
        if (which == Which.BOTH_SIDES) {
            rule.consequent().forEach(require);
        } else {
            conditions.add(new Condition.NotAll("items", rule.consequent()));
        }
        table.read(baskets.show(PartQuery.where(conditions)));
    }

    /** The rule's own items come first, and stand out. */
    private Component items(Row basket) {
        List<String> others = new ArrayList<>(basket.items("items"));
        Div chips = Markup.div("chips");
        rule.antecedent().stream().filter(others::remove).forEach(item -> chips.add(Markup.span("chip if", item)));
        rule.consequent().stream().filter(others::remove).forEach(item -> chips.add(Markup.span("chip then", item)));
        chips.add(Cells.items(others));
        return chips;
    }
}
