package org.polymine.web.internal.console.schedule;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.polymine.service.run.Priority;
import org.polymine.service.run.RunParameter;
import org.polymine.service.schedule.ScheduleDefinition;
import org.polymine.service.table.TableInfo;
import org.polymine.service.task.TaskInfo;
import org.polymine.service.task.TaskQuery;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Notice;

/** All of a schedule's settings, beside the times that they make. */
final class ScheduleForm extends Div {
    private static final long serialVersionUID = 1;

    private final transient Access access;
    private final transient Map<String, TextField> arguments = new LinkedHashMap<>();
    private final Div times = Markup.div("stack");
    private final transient Background previewing = new Background(times);
    private final Div parameterFields = Markup.div("field-grid");
    private final Div parameters = Markup.card(tr("Parameters"), parameterFields);
    private final TextField name = Fields.text(tr("Name"), "", typed -> {});
    private final TextField description = Fields.text(tr("Description"), "", typed -> {});
    private final TextField retryDelay = Fields.text(tr("Delay before a retry"), "", typed -> {});
    private final ComboBox<String> task;
    private final TimingFields timing;
    private final Select<Priority> priority;
    private final Select<ScheduleDefinition.Missed> missed;
    private final Select<ScheduleDefinition.Overlap> overlap;
    private final Select<Integer> retries;

    /** {@code first} holds the values to begin with; {@code stored} says whether it is saved already. */
    ScheduleForm(Access access, ScheduleDefinition first, boolean stored) {
        this.access = access;
        timing = new TimingFields(
                access.tables().list(access.caller()).stream()
                        .map(TableInfo::name)
                        .toList(),
                Optional.of(first).filter(any -> stored),
                this::preview);
        task = new ComboBox<>(
                tr("Task"),
                stored
                        ? List.of(first.task())
                        : access.tasks().search(access.caller(), TaskQuery.IN_USE).stream()
                                .map(TaskInfo::name)
                                .toList());
        priority = Fields.select(
                tr("Priority"), List.of(Priority.values()), ScheduleWords::priority, first.priority(), chosen -> {});
        missed = Fields.select(
                tr("If times were missed"),
                List.of(ScheduleDefinition.Missed.values()),
                ScheduleWords::missed,
                first.missed(),
                chosen -> {});
        missed.setHelperText(tr("As when the server was stopped."));
        overlap = Fields.select(
                tr("If the last run is still going"),
                List.of(ScheduleDefinition.Overlap.values()),
                ScheduleWords::overlap,
                first.overlap(),
                chosen -> {});
        retries = Fields.select(
                tr("Retries"),
                IntStream.rangeClosed(0, ScheduleDefinition.MAX_RETRIES).boxed().toList(),
                Object::toString,
                first.retries(),
                chosen -> {});
        retries.setHelperText(tr("Only the last failure raises an alert."));
        retryDelay.setValue(first.retryDelay());
        retryDelay.setHelperText(tr("Such as {0}.", "30s, 5m, 1h"));
        name.setValue(stored ? first.name() : "");
        name.setReadOnly(stored);
        task.setReadOnly(stored);
        description.setValue(first.description());
        parameters.setVisible(false);
        task.addValueChangeListener(
                event -> task.getOptionalValue().ifPresent(chosen -> choose(chosen, first.arguments())));
        if (!first.task().isEmpty()) {
            task.setValue(first.task());
        }
        Notice failure = Notice.error();
        NativeButton save = Buttons.primary(Buttons.button(tr("Save schedule"), button -> {
            ScheduleDefinition definition = definition();
            failure.clear();
            Background.press(
                    button,
                    () -> stored
                            ? access.schedules().save(access.caller(), definition)
                            : access.schedules().create(access.caller(), definition),
                    saved -> Addresses.open(Addresses.schedule(saved.name())),
                    failure::say);
        }));
        addClassNames("columns", "schedule-form");
        add(
                Markup.div(
                        "stack",
                        Markup.div("card", Markup.div("field-grid", task, name, description), timing),
                        parameters,
                        Markup.card(
                                tr("Runs"), Markup.div("field-grid", missed, overlap, retries, retryDelay, priority))),
                Markup.div("stack beside", Markup.card(tr("Next times"), times), failure, Markup.div("actions", save)));
        addAttachListener(event -> preview());
    }

    private void choose(String chosen, Map<String, String> values) {
        name.setPlaceholder(chosen);
        timing.suggestTable(access.tasks().get(access.caller(), chosen));
        arguments.clear();
        for (RunParameter parameter : access.runs().parameters(access.caller(), chosen)) {
            TextField field = new TextField(parameter.name());
            field.setValue(values.getOrDefault(parameter.name(), ""));
            field.setPlaceholder(parameter.byDefault());
            field.setHelperText((parameter.description() + " " + words(parameter)).strip());
            Fields.atEachPause(field, this::preview);
            arguments.put(parameter.name(), field);
        }
        Markup.replace(parameterFields, arguments.values().toArray(Component[]::new));
        parameters.setVisible(!arguments.isEmpty());
        preview();
    }

    private static String words(RunParameter parameter) {
        return switch (parameter.type()) {
            case "month" -> tr("Counted from the due day: {0}.", "this-month, last-month");
            case "date" -> tr("Counted from the due day: {0}.", "today, yesterday, end-of-last-month");
            default -> "";
        };
    }

    private void preview() {
        if (!isAttached()) {
            return;
        }
        ScheduleDefinition definition = definition();
        String table = definition.when().newVersionOf();
        if (table != null) {
            previewing.abandon();
            Markup.replace(
                    times,
                    Markup.hint(
                            table.isEmpty()
                                    ? tr("Choose a table.")
                                    : tr("It runs as soon as {0} gets a new version.", table)));
        } else {
            previewing.run(
                    () -> access.schedules().preview(access.caller(), definition),
                    next -> Markup.replace(times, ScheduleWords.times(next, definition.zone())),
                    reason -> Markup.replace(times, Notice.warning().say(reason)));
        }
    }

    /** A parameter that is left empty takes the task's default, also when that changes. */
    private ScheduleDefinition definition() {
        Map<String, String> values = new LinkedHashMap<>();
        arguments.forEach(
                (parameter, field) -> field.getOptionalValue().ifPresent(value -> values.put(parameter, value)));
        String chosen = task.getOptionalValue().orElse("");
        return new ScheduleDefinition(
                name.getValue().isBlank() ? chosen : name.getValue(),
                description.getValue(),
                chosen,
                timing.timing(),
                timing.zone(),
                values,
                priority.getValue(),
                missed.getValue(),
                overlap.getValue(),
                retries.getValue(),
                retryDelay.getValue());
    }
}
