package org.polymine.web.internal.console.prepare;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.Route;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.polymine.web.internal.console.draft.Draft;
import org.polymine.web.internal.console.draft.DraftView;
import org.polymine.web.internal.console.draft.Outline;
import org.polymine.web.internal.console.draft.StepKind;
import org.polymine.web.internal.console.draft.Wiring;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Notice;

/** Builds or changes a task with forms, a step at a time. */
@Route(value = "prepare/:from(table|database|task)/:name?", layout = Frame.class)
public final class PrepareView extends DraftView {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        Optional<String> subject = optionalParameter("name");
        Draft draft = open(subject.filter(name -> parameter("from").equals("task")), () -> startFrom(subject));
        StepEditor editor = new StepEditor(access, draft);
        Notice failure = Notice.error();
        TextField name = Fields.text(tr("Task name"), draft.outline().name(), typed -> {
            draft.outline().document().put("name", typed.strip());
            draft.write();
        });
        name.setVisible(draft.origin().isEmpty());
        frame(
                Mode.FORMS,
                editor::changed,
                Buttons.primary(Buttons.button(
                        tr("Save task"),
                        button -> save(button, task -> Addresses.open(Addresses.task(task.name())), failure::say))));
        add(
                Markup.hint(
                        tr("Each step takes the rows of the chosen one. End with Publish to make a table of them.")),
                Markup.div("field-grid", name),
                failure,
                editor);
    }

    private String startFrom(Optional<String> subject) {
        Outline outline = new Outline(new LinkedHashMap<>());
        boolean remote = parameter("from").equals("database");
        outline.document()
                .put(
                        "name",
                        freeName(subject.map(reference -> "prepare "
                                        + (remote
                                                ? reference
                                                : access.tables()
                                                        .get(access.caller(), reference)
                                                        .name()))
                                .orElse("new task")));
        subject.ifPresent(reference -> {
            Map<String, Object> source = outline.step(new Wiring(outline).addReference(StepKind.SOURCE, reference));
            if (remote) {
                source.put("source", queryValue("source").orElse(""));
                source.put("connection", reference);
            }
        });
        Map<String, Object> document = new LinkedHashMap<>(Map.of("format", "1"));
        document.putAll(outline.document());
        return access.tasks().rewrite(access.caller(), "format: 1\n", document);
    }
}
