package org.polymine.web.internal.console.alert;

import static java.util.Objects.requireNonNullElse;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.service.alert.AlertCondition;
import org.polymine.service.alert.AlertRules;
import org.polymine.service.table.TableInfo;
import org.polymine.service.task.TaskInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.widget.Fields;

/** The part of a rule's form that says what to watch for. Only the fields of the chosen kind show. */
final class ConditionFields extends Div {
    private static final long serialVersionUID = 1;

    /** The kinds of condition, with that on rows split by where they are. */
    private enum Choice {
        FAILURE(AlertCondition.Kind.FAILURE),
        FIGURE(AlertCondition.Kind.FIGURE),
        DRIFT(AlertCondition.Kind.DRIFT),
        PART(AlertCondition.Kind.ROWS),
        TABLE(AlertCondition.Kind.ROWS),
        FEED(AlertCondition.Kind.FEED);

        private final AlertCondition.Kind kind;

        Choice(AlertCondition.Kind kind) {
            this.kind = kind;
        }

        static Choice of(AlertCondition when) {
            return when.kind() != AlertCondition.Kind.ROWS
                    ? valueOf(when.kind().name())
                    : when.table() == null ? PART : TABLE;
        }

        String words() {
            return switch (this) {
                case FAILURE -> tr("A run fails");
                case FIGURE -> tr("A figure is out of bounds");
                case DRIFT -> tr("Inputs drift from the training data");
                case PART -> tr("A part of a result is not empty");
                case TABLE -> tr("A table is not empty");
                case FEED -> tr("A table gets no new version");
            };
        }
    }

    private final transient Access access;
    private final Select<Choice> choice;
    private final ComboBox<String> task;
    private final ComboBox<String> table;
    private final ComboBox<String> step = open(tr("Step"));
    private final ComboBox<String> figure = open(tr("Figure"));
    private final ComboBox<String> part = open(tr("Part"));
    private final TextField below = Fields.text(tr("Is below"), "", typed -> {});
    private final TextField above = Fields.text(tr("Is above"), "", typed -> {});
    private final TextField drift = Fields.text(tr("Stability index above"), "", typed -> {});
    private final TextField within = Fields.text(tr("Within"), "", typed -> {});
    private transient List<AlertRules.Watchable> steps = List.of();

    ConditionFields(Access access, AlertCondition first) {
        this.access = access;
        choice = Fields.select(tr("Alert when"), List.of(Choice.values()), Choice::words, Choice.of(first), chosen -> {
            step.clear();
            showChosen();
        });
        task = Fields.choice(
                tr("Task"),
                access.tasks().list(access.caller()).stream()
                        .map(TaskInfo::name)
                        .toList(),
                first.task(),
                chosen -> {
                    step.clear();
                    readSteps();
                });
        task.setClearButtonVisible(true);
        table = Fields.choice(
                tr("Table"),
                access.tables().list(access.caller()).stream()
                        .map(TableInfo::name)
                        .toList(),
                first.table(),
                chosen -> {});
        step.setValue(first.step());
        figure.setValue(first.figure());
        figure.setHelperText(tr("Such as {0}.", "auc, accuracy, rmse, rows"));
        part.setValue(first.part());
        part.setHelperText(tr("Empty is the main part, the outliers, or what a check rejected."));
        below.setValue(AlertRuleColumns.plain(first.below()));
        (first.kind() == AlertCondition.Kind.DRIFT ? drift : above).setValue(AlertRuleColumns.plain(first.above()));
        drift.setPlaceholder(AlertRuleColumns.plain(AlertCondition.USUAL_DRIFT_BOUND));
        drift.setHelperText(tr("The PSI of any input. What chance could explain is left out."));
        within.setValue(requireNonNullElse(first.within(), "26h"));
        within.setHelperText(tr("Such as {0}.", "90m, 26h, 35d"));
        step.addValueChangeListener(event -> offerFindings());
        addClassName("field-grid");
        add(choice, task, table, step, figure, part, below, above, drift, within);
        readSteps();
    }

    /** It takes a name that no run has shown yet, too. */
    private static ComboBox<String> open(String label) {
        ComboBox<String> box = new ComboBox<>(label, List.of());
        box.setClearButtonVisible(true);
        box.addCustomValueSetListener(event -> box.setValue(event.getDetail().strip()));
        return box;
    }

    private static void offer(ComboBox<String> box, Stream<String> names) {
        String value = box.getValue();
        box.setItems(names.distinct().toList());
        box.setValue(value);
    }

    private void readSteps() {
        steps = task.getOptionalValue()
                .map(name -> access.alertRules().watchable(access.caller(), name))
                .orElse(List.of());
        showChosen();
    }

    private void showChosen() {
        Choice chosen = choice.getValue();
        table.setVisible(chosen == Choice.TABLE || chosen == Choice.FEED);
        task.setVisible(!table.isVisible());
        task.setPlaceholder(chosen == Choice.FAILURE ? tr("Any") : "");
        step.setVisible(task.isVisible() && chosen != Choice.FAILURE);
        step.setPlaceholder(chosen == Choice.PART ? "" : tr("Any"));
        Stream.<Component>of(figure, below, above).forEach(field -> field.setVisible(chosen == Choice.FIGURE));
        part.setVisible(chosen == Choice.PART);
        drift.setVisible(chosen == Choice.DRIFT);
        within.setVisible(chosen == Choice.FEED);
        offer(
                step,
                steps.stream()
                        .filter(each -> chosen != Choice.DRIFT || each.kind().equals("apply"))
                        .map(AlertRules.Watchable::step));
        offerFindings();
    }

    private void offerFindings() {
        List<AlertRules.Watchable> chosen = steps.stream()
                .filter(each -> step.isEmpty() || each.step().equals(step.getValue()))
                .toList();
        offer(figure, chosen.stream().flatMap(each -> each.figures().stream()).sorted());
        offer(part, chosen.stream().flatMap(each -> each.parts().stream()));
    }

    /** Refuses a bound that is no number. */
    AlertCondition condition() {
        return new AlertCondition(
                choice.getValue().kind,
                shown(task),
                shown(step),
                shown(figure),
                number(below),
                number(drift.isVisible() ? drift : above),
                shown(part),
                shown(table),
                within.isVisible() ? within.getValue().strip() : null);
    }

    private static @Nullable String shown(ComboBox<String> box) {
        return box.getOptionalValue()
                .filter(value -> box.isVisible() && !value.isBlank())
                .orElse(null);
    }

    private static @Nullable Double number(TextField field) {
        return !field.isVisible() || field.getValue().isBlank()
                ? null
                : Fields.number(field.getValue())
                        .map(BigDecimal::doubleValue)
                        .orElseThrow(() ->
                                new RefusedException(tr("“{0}” is not a number such as 0.75.", field.getValue())));
    }
}
