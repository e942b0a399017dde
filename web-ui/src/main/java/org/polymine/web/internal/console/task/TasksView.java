package org.polymine.web.internal.console.task;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.Route;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.task.TaskInfo;
import org.polymine.service.task.TaskInfo.StepInfo;
import org.polymine.service.task.TaskQuery;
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

/** Lists and searches the tasks. The search is in the page's address. */
@Route(value = "tasks", layout = Frame.class)
public final class TasksView extends View {
    private static final long serialVersionUID = 1;

    /** {@code any} says whether the home has a task at all. */
    private record Found(List<TaskInfo> tasks, boolean any) {}

    @Override
    protected void build() {
        header(tr("Tasks"))
                .byline(tr("A task says which data to mine, and how. It can be run again whenever the data changes."))
                .actions(
                        Buttons.changing(
                                Buttons.button(Glyph.UPLOAD, tr("Import"), button -> new ImportDialog(access).open())),
                        Buttons.link(Glyph.EDIT, tr("Write YAML"), Addresses.EDITOR),
                        Buttons.link(Glyph.COMPARE, tr("New contest"), Addresses.CONTEST),
                        Buttons.link(Glyph.COPY, tr("Templates"), Addresses.TEMPLATES),
                        Buttons.link(Glyph.TASK, tr("New diagram"), Addresses.DIAGRAM),
                        Buttons.primary(Buttons.link(Glyph.ADD, tr("New task"), Addresses.WIZARD)));
        EmptyState none = new EmptyState(
                Glyph.TASK,
                tr("No tasks yet"),
                tr("The wizard leads from a table to a result in a few steps, and a template starts a common job."),
                Markup.link(Addresses.WIZARD, tr("Start the wizard")),
                Markup.link(Addresses.TEMPLATES, tr("Choose a template")));
        Listing<TaskInfo> tasks = new Listing<>(
                "task",
                new EmptyState(
                        Glyph.SEARCH, tr("No task fits"), tr("Try fewer words, or look among the archived tasks.")),
                columns());
        TaskFilter filter = new TaskFilter(access, this::queryValue);
        Consumer<Found> show = found -> {
            none.setVisible(!found.any());
            filter.setVisible(found.any());
            tasks.setVisible(found.any());
            tasks.show(found.tasks());
        };
        add(filter, tasks, none);
        filter.whenChanged(() -> show.accept(find(filter.query())));
        Live.follow(
                tasks,
                access,
                EnumSet.of(Topic.TASKS, Topic.PLUGINS, Topic.MODELS, Topic.TABLES),
                () -> {
                    TaskQuery asked = filter.query();
                    return Map.entry(asked, find(asked));
                },
                answer -> {
                    if (answer.getKey().equals(filter.query())) {
                        show.accept(answer.getValue());
                    }
                });
    }

    private Found find(TaskQuery query) {
        List<TaskInfo> found = access.tasks().search(access.caller(), query);
        return new Found(
                found, !found.isEmpty() || !access.tasks().list(access.caller()).isEmpty());
    }

    private List<TableColumn<TaskInfo, ?>> columns() {
        return List.of(
                TableColumn.of(
                        tr("Name"),
                        task -> new Div(
                                Markup.link(Addresses.task(task.name()), task.name()),
                                Markup.hint(task.description()))),
                TableColumn.of(tr("Data"), task -> subjects(task, "source")),
                TableColumn.of(tr("Methods"), TasksView::methods),
                TableColumn.time(tr("Updated"), TaskInfo::updated),
                TableColumn.text(tr("By"), TaskInfo::owner),
                TableColumn.<TaskInfo>of(
                                tr("Action"),
                                task -> Buttons.small(
                                        task.archived()
                                                ? new TaskActions(access, task.name()).unarchive()
                                                : RunButton.of(access, task.name(), tr("Run|verb"))))
                        .alignedRight(true));
    }

    private static Component methods(TaskInfo task) {
        Div cell = Markup.div("inline", subjects(task, "mine", "evaluate", "compare", "model"));
        if (!task.missing().isEmpty()) {
            cell.add(Markup.titled(Markup.span("badge failed", tr("Cannot run")), String.join(" ", task.missing())));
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
