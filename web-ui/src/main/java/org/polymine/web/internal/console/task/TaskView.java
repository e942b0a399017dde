package org.polymine.web.internal.console.task;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Pre;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Route;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.task.TaskInfo.StepInfo;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.PageHeader;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.run.RunButton;
import org.polymine.web.internal.console.run.RunList;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Notice;

/** One task: its steps, its runs and its document. */
@Route(value = "tasks/:name", layout = Frame.class)
public final class TaskView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        String name = access.tasks().get(access.caller(), parameter("name")).name();
        PageHeader header = header(name)
                .within("Tasks", Addresses.TASKS)
                .actions(
                        Buttons.confirming(
                                "Delete",
                                "Delete the task " + name + "?",
                                () -> new Span("Its runs, their results and the tables that it published stay."),
                                () -> {
                                    access.tasks().delete(access.caller(), name);
                                    return "Deleted " + name + ".";
                                },
                                () -> Addresses.open(Addresses.TASKS)),
                        Buttons.link(Glyph.PREPARE, "Edit steps", Addresses.prepareTask(name)),
                        Buttons.link(Glyph.EDIT, "Edit YAML", Addresses.under(Addresses.EDITOR, name)),
                        Buttons.primary(RunButton.of(access, name, "Run")));
        Paragraph description = new Paragraph();
        Div steps = Markup.div("step-flow");
        Pre document = new Pre();
        Component runs = RunList.of(access, name, Markup.hint("This task has not run yet."));
        Notice missing = Notice.error();
        add(
                missing,
                description,
                Markup.card("Steps", steps, new Details("YAML", document)),
                Markup.div("section", new H2("Runs"), runs));
        Live.follow(
                steps,
                access,
                EnumSet.of(Topic.TASKS, Topic.PLUGINS, Topic.TABLES),
                () -> access.tasks().list(access.caller()).stream()
                        .filter(task -> task.name().equals(name))
                        .findFirst(),
                found -> found.ifPresent(task -> {
                    header.byline(
                            Markup.span("badge", "Revision " + task.revision()),
                            new Span("By " + task.owner()),
                            Markup.time(task.updated()));
                    missing.say(task.missing().stream()
                            .map(plugin -> "This task keeps its settings, but cannot run. " + plugin)
                            .toList());
                    description.setText(task.description());
                    description.setVisible(!task.description().isBlank());
                    steps.removeAll();
                    stages(task.steps())
                            .forEach(stage -> steps.add(Markup.div(
                                    "stage", stage.stream().map(TaskView::step).toArray(Component[]::new))));
                    document.setText(task.document());
                }));
    }

    /** Groups steps so that each comes after all that it needs. */
    private static List<List<StepInfo>> stages(List<StepInfo> steps) {
        List<List<StepInfo>> stages = new ArrayList<>();
        Map<String, StepInfo> waiting = new LinkedHashMap<>();
        steps.forEach(step -> waiting.put(step.name(), step));
        while (true) {
            List<StepInfo> ready = waiting.values().stream()
                    .filter(step -> step.needs().stream().noneMatch(waiting::containsKey))
                    .toList();
            if (ready.isEmpty()) {
                return stages;
            }
            stages.add(ready);
            ready.forEach(step -> waiting.remove(step.name()));
        }
    }

    private static Component step(StepInfo step) {
        Component subject = switch (step.kind()) {
            // Only the name of a file, or of a database's table, has one of these.
            case "source", "publish" ->
                step.subject().matches("(?s).*[:/\\\\].*")
                        ? new Span(step.subject())
                        : Markup.link(Addresses.table(step.subject()), step.subject());
            case "mine", "evaluate" -> Markup.link(Addresses.plugin(step.subject()), step.subject());
            default -> new Span(step.subject());
        };
        Div card = Markup.div(
                "step", new H3(step.name()), Markup.div("inline", Markup.span("badge", step.kind()), subject));
        if (!step.needs().isEmpty()) {
            card.add(Markup.hint("From " + String.join(" and ", step.needs())));
        }
        return card;
    }
}
