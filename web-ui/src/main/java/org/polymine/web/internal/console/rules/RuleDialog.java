package org.polymine.web.internal.console.rules;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.polymine.api.Schema;
import org.polymine.service.rule.KnownRule;
import org.polymine.service.rule.Rule;
import org.polymine.service.rule.RuleKind;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.TableColumn;

/** One rule: what it says, its marks and measures, whether it is known, and its baskets. */
final class RuleDialog extends Dialog {
    private static final long serialVersionUID = 1;

    private final transient Access access;
    private final transient Rule rule;
    private final transient Runnable knownChanged;
    private final Div known = Markup.div("known-control");

    RuleDialog(RuleSource source, Row row, Runnable knownChanged) {
        this.access = source.access();
        this.rule = RuleWords.rule(row);
        this.knownChanged = knownChanged;
        Paragraph sentence = RuleWords.sentence(row, source.isWeighted());
        sentence.addClassName("rule-sentence");
        Component baskets = source.baskets()
                .<Component>map(reader -> new RuleBaskets(reader, rule))
                .orElseGet(() ->
                        Markup.hint(tr("This result has not kept its baskets. Mine them again to list a rule's own.")));
        setHeaderTitle(rule.toString());
        setWidth("920px");
        add(Markup.div("stack", sentence, marks(row), measures(row), baskets));
        getFooter().add(known, Buttons.button(tr("Close"), button -> close()));
        showKnown();
    }

    private static Component marks(Row row) {
        Div marks = Markup.div("rule-marks");
        Schema schema = row.table().schema();
        if (schema.find("status").isPresent()) {
            marks.add(
                    RuleColumns.status(row.text("status")),
                    new Span(RuleWords.meaningOfStatus(row.text("status")) + " "
                            + tr(
                                    "Its support was {0}, its confidence {1}, and its lift {2}.",
                                    RuleMeasure.EARLIER_SUPPORT.text(row),
                                    RuleMeasure.EARLIER_CONFIDENCE.text(row),
                                    RuleMeasure.EARLIER_LIFT.text(row))));
        } else if (schema.find("significant").isPresent()
                && row.text("significant").equals("yes")) {
            marks.add(
                    Markup.span("badge succeeded", tr("Significant")),
                    new Span(tr("Chance is unlikely to have made it, even given how many rules were tried.")));
        }
        RuleWords.kinds(row).stream()
                .filter(kind -> kind != RuleKind.KNOWN)
                .forEach(kind -> marks.add(RuleColumns.kind(kind), new Span(RuleWords.meaning(kind))));
        marks.setVisible(marks.getComponentCount() > 0);
        return marks;
    }

    private static Component measures(Row row) {
        DataTable<RuleMeasure> table = new DataTable<>(
                tr("Measures"),
                List.of(
                        TableColumn.text(tr("Measure"), measure -> tr(measure.title)),
                        TableColumn.number(tr("Value"), measure -> measure.text(row)),
                        TableColumn.text(tr("Meaning"), measure -> tr(measure.meaning))));
        return new Details(
                tr("{0}, and the other measures", RuleWords.measures(row)),
                table.show(RuleMeasure.in(row.table().schema())));
    }

    private void showKnown() {
        Optional<KnownRule> record = access.rules().findKnown(access.caller(), rule);
        if (record.isPresent()) {
            String note = record.get().note();
            Markup.replace(
                    known,
                    RuleColumns.kind(RuleKind.KNOWN),
                    Markup.div(
                            "hint",
                            new Text(tr("Recorded by {0}", record.get().owner()) + ", "),
                            Markup.time(record.get().created()),
                            new Text(note.isEmpty() ? "" : ": " + note)),
                    forgetting(note));
        } else {
            TextField note = Fields.text("", "", typed -> {});
            note.setAriaLabel(tr("Note"));
            note.setPlaceholder(tr("Known already? Say why, if you like"));
            Markup.replace(
                    known,
                    note,
                    change(
                            tr("Mark as known"),
                            () -> access.rules().markKnown(access.caller(), List.of(rule), note.getValue())));
        }
    }

    /** It asks first only where a note would be lost. */
    private NativeButton forgetting(String note) {
        Supplier<Integer> forget = () -> access.rules().forget(access.caller(), List.of(rule));
        return note.isEmpty()
                ? change(tr("Mark as new"), forget)
                : Buttons.confirming(
                        tr("Mark as new"),
                        tr("Mark this rule as new?"),
                        () -> new Span(tr("It will count as new again, and lose its note.")),
                        () -> tr("Removed {0}.", Formats.count(forget.get(), "known rule")),
                        this::changed);
    }

    private void changed() {
        showKnown();
        knownChanged.run();
    }

    private NativeButton change(String text, Supplier<Integer> work) {
        return Buttons.changing(
                Buttons.button(text, button -> Background.press(button, work, count -> changed(), Toast::failure)));
    }
}
