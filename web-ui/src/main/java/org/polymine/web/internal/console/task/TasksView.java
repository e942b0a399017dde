package org.polymine.web.internal.console.task;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.Route;
import java.util.EnumSet;
import java.util.List;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.task.TaskInfo;
import org.polymine.service.task.TaskInfo.StepInfo;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.run.RunButton;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.Listing;
import org.polymine.web.internal.console.widget.TableColumn;

/** Lists the tasks. */
@Route(value = "tasks", layout = Frame.class)
public final class TasksView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header("Tasks")
                .byline("A task says which data to mine, and how. It can be run again whenever the data changes.")
                .actions(
                        Buttons.link(Glyph.EDIT, "Write YAML", Addresses.EDITOR),
                        Buttons.link(Glyph.COMPARE, "New contest", Addresses.CONTEST),
                        Buttons.primary(Buttons.link(Glyph.ADD, "New task", Addresses.WIZARD)));
        EmptyState none = new EmptyState(
                Glyph.TASK,
                "No tasks yet",
                "The wizard leads from a table to a result in a few steps.",
                Markup.link(Addresses.WIZARD, "Start the wizard"));
        Listing<TaskInfo> tasks = new Listing<>(
                "task",
                none,
                List.of(
                        TableColumn.of(
                                "Name",
                                task -> new Div(
                                        Markup.link(Addresses.task(task.name()), task.name()),
                                        Markup.hint(task.description()))),
                        TableColumn.of("Data", task -> subjects(task, "source")),
                        TableColumn.of("Methods", TasksView::methods),
                        TableColumn.time("Updated", TaskInfo::updated),
                        TableColumn.<TaskInfo>of(
                                        "Action", task -> Buttons.small(RunButton.of(access, task.name(), "Run")))
                                .alignedRight(true)));
        add(tasks);
        Live.follow(
                tasks,
                access,
                EnumSet.of(Topic.TASKS, Topic.PLUGINS, Topic.MODELS, Topic.TABLES),
                () -> access.tasks().list(access.caller()),
                tasks::show);
    }

    private static Component methods(TaskInfo task) {
        Div cell = Markup.div("inline", subjects(task, "mine", "evaluate", "compare", "model"));
        if (!task.missing().isEmpty()) {
            cell.add(Markup.titled(Markup.span("badge failed", "Cannot run"), String.join(" ", task.missing())));
        }
        return cell;
    }

    private static Component subjects(TaskInfo task, String... kinds) {
        return Cells.items(task.steps().stream()
                .filter(step -> List.of(kinds).contains(step.kind()))
                .map(StepInfo::subject)
                .distinct()
                .toList());
    }
}
