package org.polymine.web.internal.console.schedule;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import java.util.Optional;
import org.polymine.service.schedule.FiringInfo;
import org.polymine.service.schedule.ScheduleInfo;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.TableColumn;

/** The columns of a list of schedules. */
public final class ScheduleColumns {
    private ScheduleColumns() {}

    public static TableColumn<ScheduleInfo, ?> name() {
        return TableColumn.link(tr("Schedule"), ScheduleInfo::name, schedule -> Addresses.schedule(schedule.name()));
    }

    static TableColumn<ScheduleInfo, ?> task() {
        return TableColumn.link(
                tr("Task"),
                schedule -> schedule.definition().task(),
                schedule -> Addresses.task(schedule.definition().task()));
    }

    static TableColumn<ScheduleInfo, ?> when() {
        return TableColumn.text(tr("When"), schedule -> ScheduleWords.when(schedule.definition()));
    }

    public static TableColumn<ScheduleInfo, ?> next() {
        return TableColumn.of(tr("Next time"), ScheduleColumns::next);
    }

    private static Component next(ScheduleInfo schedule) {
        String table = schedule.definition().when().newVersionOf();
        if (schedule.paused()) {
            return Markup.span("badge cancelled", tr("Paused"));
        } else if (table != null) {
            return Markup.span("muted", tr("Waits for {0}", table));
        }
        return schedule.next().isEmpty()
                ? Markup.span("badge", tr("Finished"))
                : Markup.time(schedule.next().get(0).due());
    }

    static TableColumn<ScheduleInfo, ?> last() {
        return TableColumn.<ScheduleInfo, Optional<FiringInfo>>of(
                tr("Last time"),
                schedule -> Optional.ofNullable(schedule.last()),
                last -> last.map(firing -> Markup.div(
                                "inline badges", ScheduleWords.state(firing), ScheduleWords.run(firing.run())))
                        .orElseGet(Div::new));
    }
}
