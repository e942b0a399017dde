package org.polymine.web.internal.console.schedule;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.router.Route;
import java.util.EnumSet;
import java.util.List;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.schedule.ScheduleInfo;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Listing;

/** Lists the schedules. */
@Route(value = "schedules", layout = Frame.class)
public final class SchedulesView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header(tr("Schedules"))
                .byline(tr("Tasks that run by themselves, while the server runs."))
                .actions(Buttons.primary(Buttons.link(Glyph.ADD, tr("New schedule"), Addresses.SCHEDULE_FORM)));
        Listing<ScheduleInfo> schedules = new Listing<>(
                "schedule",
                new EmptyState(
                        Glyph.CLOCK,
                        tr("No schedules yet"),
                        tr("Run a task each night, at the end of each month, or whenever a table gets new rows."),
                        Markup.link(Addresses.SCHEDULE_FORM, tr("Schedule a task"))),
                List.of(
                        ScheduleColumns.name(),
                        ScheduleColumns.task(),
                        ScheduleColumns.when(),
                        ScheduleColumns.next(),
                        ScheduleColumns.last()));
        add(schedules);
        Live.follow(
                schedules,
                access,
                EnumSet.of(Topic.SCHEDULES),
                () -> access.schedules().list(access.caller(), null),
                schedules::show);
    }
}
