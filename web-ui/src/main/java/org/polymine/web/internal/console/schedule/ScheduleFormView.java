package org.polymine.web.internal.console.schedule;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.polymine.service.schedule.ScheduleDefinition;
import org.polymine.service.schedule.ScheduleInfo;
import org.polymine.service.task.TaskQuery;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;

/** Adds a schedule, perhaps for the task in {@code ?task=}, or changes one. */
@Route(value = "edit-schedule/:name?", layout = Frame.class)
public final class ScheduleFormView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        Optional<ScheduleInfo> stored =
                optionalParameter("name").map(name -> access.schedules().get(access.caller(), name));
        if (stored.isPresent()) {
            header(tr("Edit {0}", stored.get().name()))
                    .within(stored.get().name(), Addresses.schedule(stored.get().name()));
            add(new ScheduleForm(access, stored.get().definition(), true));
            return;
        }
        String task = queryValue("task")
                .map(name -> access.tasks().get(access.caller(), name).name())
                .orElse("");
        header(tr("New schedule")).within(tr("Schedules"), Addresses.SCHEDULES);
        add(
                access.tasks().search(access.caller(), TaskQuery.IN_USE).isEmpty()
                        ? new EmptyState(
                                Glyph.TASK,
                                tr("No tasks yet"),
                                tr("A schedule runs a task, so make one first."),
                                Markup.link(Addresses.TEMPLATES, tr("Start from a template")))
                        : new ScheduleForm(access, ScheduleDefinition.of(task), false));
    }
}
