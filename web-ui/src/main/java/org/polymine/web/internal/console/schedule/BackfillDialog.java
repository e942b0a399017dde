package org.polymine.web.internal.console.schedule;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.List;
import org.polymine.api.RefusedException;
import org.polymine.service.run.Priority;
import org.polymine.service.schedule.BackfillPlan;
import org.polymine.service.schedule.Occurrence;
import org.polymine.service.schedule.ScheduleDefinition;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Notice;

/** Asks for a range of past days, and shows the runs that they would make before it starts them. */
final class BackfillDialog extends Dialog {
    private static final long serialVersionUID = 1;

    private static final int RUNS_LISTED = 8;

    private final transient Access access;
    private final transient ScheduleDefinition schedule;
    private final TextField from = new TextField(tr("First day"));
    private final TextField to = new TextField(tr("Last day"));
    private final Div plan = Markup.div("stack backfill-plan");
    private final Checkbox force = new Checkbox(tr("Go on all the same"));
    private final transient Background planning = new Background(plan);

    BackfillDialog(Access access, ScheduleDefinition schedule) {
        this.access = access;
        this.schedule = schedule;
        LocalDate today = LocalDate.now(ZoneId.of(schedule.zone()));
        from.setValue(today.minusMonths(3).withDayOfMonth(1).toString());
        to.setValue(today.minusDays(1).toString());
        List.of(from, to).forEach(field -> Fields.atEachPause(field, this::preview));
        Select<Priority> priority = Fields.select(
                tr("Priority"), List.of(Priority.values()), ScheduleWords::priority, Priority.LOW, chosen -> {});
        force.setVisible(false);
        setHeaderTitle(tr("Backfill {0}", schedule.name()));
        setWidth("620px");
        add(Markup.div(
                "stack",
                Markup.hint(tr("Runs the task for the past days on which it was due, in order and one at a time.")),
                Markup.div("field-row", from, to, priority),
                plan,
                force));
        getFooter()
                .add(
                        Buttons.button(tr("Cancel"), button -> close()),
                        Buttons.primary(Buttons.button(
                                tr("Start the backfill"), button -> start(button, priority.getValue()))));
        addAttachListener(event -> preview());
    }

    private void preview() {
        String first = from.getValue();
        String last = to.getValue();
        planning.run(
                () -> access.schedules().previewBackfill(access.caller(), schedule.name(), day(first), day(last)),
                this::show,
                this::refuse);
    }

    private void show(BackfillPlan planned) {
        List<Occurrence> runs = planned.runs();
        Markup.replace(
                plan,
                new H3(Formats.count(runs.size(), "run")),
                ScheduleWords.times(runs.subList(0, Math.min(RUNS_LISTED, runs.size())), schedule.zone()));
        if (runs.size() > RUNS_LISTED) {
            plan.add(Markup.hint(tr(
                    "And so on, up to {0}.",
                    ScheduleWords.arguments(runs.get(runs.size() - 1).arguments()))));
        }
        plan.add(Notice.warning().say(planned.warnings()));
        force.setVisible(!planned.warnings().isEmpty());
    }

    private void refuse(String reason) {
        Markup.replace(plan, Notice.error().say(reason));
    }

    private void start(NativeButton button, Priority priority) {
        String first = from.getValue();
        String last = to.getValue();
        boolean forced = force.getValue();
        Background.press(
                button,
                () -> access.schedules()
                        .backfill(access.caller(), schedule.name(), day(first), day(last), priority, forced),
                started -> close(),
                this::refuse);
    }

    private static LocalDate day(String text) {
        try {
            return LocalDate.parse(text.strip());
        } catch (DateTimeParseException wrong) {
            throw new RefusedException(tr("Write a day as in 2027-03-31."), wrong);
        }
    }
}
