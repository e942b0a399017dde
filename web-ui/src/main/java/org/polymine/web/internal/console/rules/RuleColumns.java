package org.polymine.web.internal.console.rules;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.polymine.api.Schema;
import org.polymine.service.rule.RuleKind;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.TableColumn;

/** The columns of the table of rules. */
final class RuleColumns {

    private RuleColumns() {}

    static List<TableColumn<Row, ?>> of(Schema schema, boolean allMeasures) {
        List<TableColumn<Row, ?>> columns = new ArrayList<>();
        columns.add(TableColumn.of("If", row -> row.items("antecedent"), Cells::items));
        columns.add(TableColumn.<Row>of("Then", RuleColumns::consequent));
        boolean retested = schema.find("status").isPresent();
        if (retested) {
            columns.add(TableColumn.of("Status", row -> row.text("status"), RuleColumns::status));
        }
        Set<RuleMeasure> usual = retested
                ? Set.of(RuleMeasure.CONFIDENCE, RuleMeasure.LIFT, RuleMeasure.EARLIER_LIFT)
                : Set.of(RuleMeasure.SUPPORT, RuleMeasure.CONFIDENCE, RuleMeasure.LIFT);
        RuleMeasure.in(schema).stream()
                .filter(measure -> allMeasures || usual.contains(measure))
                .forEach(measure -> columns.add(measure.tableColumn()));
        return columns;
    }

    static Component status(String status) {
        return Markup.titled(Markup.span("badge " + status, Formats.label(status)), RuleWords.meaningOfStatus(status));
    }

    static Component kind(RuleKind kind) {
        return Markup.titled(Markup.span("badge kind-" + kind.id(), Formats.label(kind.id())), RuleWords.meaning(kind));
    }

    private static Component consequent(Row rule) {
        Div cell = Markup.div("chips", Cells.items(rule.items("consequent")));
        RuleWords.kinds(rule).forEach(kind -> cell.add(kind(kind)));
        return cell;
    }
}
