package org.polymine.web.internal.console.rules;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import java.util.ArrayList;
import java.util.List;
import org.polymine.api.Schema;
import org.polymine.service.rule.RuleKind;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.TableColumn;
import org.polymine.web.internal.console.widget.Terms;

/** The columns of the table of rules. */
final class RuleColumns {

    private static final List<RuleMeasure> USUAL =
            List.of(RuleMeasure.SUPPORT, RuleMeasure.CONFIDENCE, RuleMeasure.LIFT);

    private RuleColumns() {}

    static List<TableColumn<Row, ?>> of(Schema schema, boolean allMeasures) {
        List<TableColumn<Row, ?>> columns = new ArrayList<>();
        columns.add(TableColumn.of(tr("If"), row -> row.items("antecedent"), Cells::items));
        columns.add(TableColumn.<Row>of(tr("Then"), RuleColumns::consequent));
        boolean retested = schema.find("status").isPresent();
        if (retested) {
            columns.add(TableColumn.of(tr("Status"), row -> row.text("status"), RuleColumns::status));
        }
        for (RuleMeasure measure : allMeasures ? RuleMeasure.in(schema) : USUAL) {
            columns.add(measure.tableColumn(retested && !allMeasures));
        }
        return columns;
    }

    static Component status(String status) {
        return Markup.titled(Markup.span("badge " + status, Terms.label(status)), RuleWords.meaningOfStatus(status));
    }

    static Component kind(RuleKind kind) {
        return Markup.titled(Markup.span("badge kind-" + kind.id(), Terms.label(kind.id())), RuleWords.meaning(kind));
    }

    private static Component consequent(Row rule) {
        Div cell = Markup.div("chips", Cells.items(rule.items("consequent")));
        RuleWords.kinds(rule).forEach(kind -> cell.add(kind(kind)));
        return cell;
    }
}
