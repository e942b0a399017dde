package org.polymine.web.internal.console.schedule;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.polymine.service.schedule.ScheduleDefinition;
import org.polymine.service.schedule.Timing;
import org.polymine.service.task.TaskInfo;
import org.polymine.web.internal.console.widget.Fields;

/** The part of a schedule's form that says when it is due. Only the fields of the chosen way show. */
final class TimingFields extends Div {
    private static final long serialVersionUID = 1;

    private static final List<Timing.Kind> KINDS = List.of(
            Timing.Kind.EVERY, Timing.Kind.CRON, Timing.Kind.MONTH_END, Timing.Kind.NEW_VERSION, Timing.Kind.ONCE);

    private final transient Map<Timing.Kind, TextField> typed = new EnumMap<>(Timing.Kind.class);
    private final transient List<String> tables;
    private final Select<Timing.Kind> kind;
    private final TextField start = new TextField(tr("Starting at"));
    private final ComboBox<String> table;
    private final ComboBox<String> zone;

    TimingFields(List<String> tables, Optional<ScheduleDefinition> stored, Runnable changed) {
        this.tables = tables;
        Optional<Timing> timing = stored.map(ScheduleDefinition::when);
        List<String> zones = ZoneId.getAvailableZoneIds().stream().sorted().toList();
        String tomorrow = LocalDate.now(ZoneOffset.UTC).plusDays(1) + " 06:00";
        kind = Fields.select(
                tr("When"), KINDS, ScheduleWords::kind, timing.map(Timing::kind).orElse(KINDS.get(0)), chosen -> {
                    showChosen();
                    changed.run();
                });
        table = Fields.choice(
                tr("Table"), tables, timing.map(Timing::newVersionOf).orElse(null), chosen -> changed.run());
        zone = Fields.choice(
                tr("Time zone"), zones, stored.map(ScheduleDefinition::zone).orElse("UTC"), chosen -> changed.run());
        zone.setHelperText(tr("Times, and words such as {0}, count in it.", "yesterday"));
        field(Timing.Kind.EVERY, tr("Interval"), "1d", tr("Such as {0}.", "15m, 6h, 1d, 2w"));
        field(
                Timing.Kind.CRON,
                tr("Cron expression"),
                "0 6 * * MON-FRI",
                tr("Minute, hour, day of the month, month, day of the week."));
        field(Timing.Kind.MONTH_END, tr("Time of day"), "18:00", tr("Such as {0}.", "06:00, 18:30"));
        field(Timing.Kind.ONCE, tr("Date and time"), tomorrow, tr("Such as {0}.", "2027-03-01 06:00"));
        timing.ifPresent(given ->
                Optional.ofNullable(typed.get(given.kind())).ifPresent(field -> field.setValue(given.value())));
        start.setValue(timing.map(Timing::start).orElse(tomorrow));
        start.setHelperText(tr("Leave it empty to count from now."));
        Stream.concat(typed.values().stream(), Stream.of(start)).forEach(field -> Fields.atEachPause(field, changed));
        addClassName("field-grid");
        kind.addClassName("wide");
        add(kind);
        typed.values().forEach(this::add);
        add(start, table, zone);
        showChosen();
        if (stored.isEmpty()) {
            getElement()
                    .executeJs("return Intl.DateTimeFormat().resolvedOptions().timeZone")
                    .then(String.class, own -> {
                        if (zones.contains(own)) {
                            zone.setValue(own);
                        }
                    });
        }
    }

    private void field(Timing.Kind way, String label, String usual, String help) {
        TextField field = new TextField(label);
        field.setValue(usual);
        field.setHelperText(help);
        typed.put(way, field);
    }

    private void showChosen() {
        typed.forEach((way, field) -> field.setVisible(way == kind.getValue()));
        start.setVisible(kind.getValue() == Timing.Kind.EVERY);
        table.setVisible(kind.getValue() == Timing.Kind.NEW_VERSION);
    }

    /** Offers the first table that the task reads, unless one is chosen. */
    void suggestTable(TaskInfo task) {
        if (table.isEmpty()) {
            task.steps().stream()
                    .filter(step -> step.kind().equals("source"))
                    .flatMap(step -> tables.stream().filter(step.subject()::equalsIgnoreCase))
                    .findFirst()
                    .ifPresent(table::setValue);
        }
    }

    Timing timing() {
        TextField field = typed.get(kind.getValue());
        return Timing.of(
                        kind.getValue(),
                        field == null ? table.getOptionalValue().orElse("") : field.getValue())
                .from(
                        start.isVisible() && !start.getValue().isBlank()
                                ? start.getValue().strip()
                                : null);
    }

    String zone() {
        return zone.getOptionalValue().orElse("");
    }
}
