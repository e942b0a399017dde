package org.polymine.web.internal.console.prepare;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.Route;
import java.util.LinkedHashMap;
import java.util.Map;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Notice;

/** Builds or changes a task that gets data ready, a step at a time. */
@Route(value = "prepare/:from(table|database|task)/:name", layout = Frame.class)
public final class PrepareView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        boolean isNew = !parameter("from").equals("task");
        boolean remote = parameter("from").equals("database");
        String subject = parameter("name");
        Outline outline = isNew
                ? startFrom(subject, remote)
                : new Outline(access.tasks()
                        .outline(
                                access.caller(),
                                access.tasks().get(access.caller(), subject).document()));
        StepEditor editor = new StepEditor(access, outline);
        Notice failure = Notice.error();
        TextField name =
                Fields.text(tr("Task name"), String.valueOf(outline.document().get("name")), typed -> {});
        name.setVisible(isNew);
        NativeButton save = Buttons.primary(Buttons.button(tr("Save task"), button -> {
            Map<String, Object> named = new LinkedHashMap<>(outline.document());
            named.put("name", name.getValue().strip());
            String document = access.tasks().write(access.caller(), named);
            Background.press(
                    button,
                    () -> isNew
                            ? access.tasks().create(access.caller(), document)
                            : access.tasks().save(access.caller(), document),
                    task -> Addresses.open(Addresses.task(task.name())),
                    failure::say);
        }));
        header(isNew ? tr("Prepare {0}", subject) : tr("Edit {0}", subject))
                .within(
                        subject,
                        remote
                                ? Addresses.connection(subject)
                                : isNew ? Addresses.table(subject) : Addresses.task(subject))
                .byline(tr("Each step takes the rows of the chosen one. End with Publish to make a table of them."))
                .actions(Markup.div("field-row", name, save));
        add(failure, editor);
    }

    private Outline startFrom(String reference, boolean remote) {
        Map<String, Object> document = new LinkedHashMap<>();
        document.put("format", "1");
        document.put(
                "name",
                "prepare "
                        + (remote
                                ? reference
                                : access.tables()
                                        .get(access.caller(), reference)
                                        .name()));
        Outline outline = new Outline(document);
        Map<String, Object> source = outline.step(outline.addTable(reference));
        if (remote) {
            source.put("source", queryValue("source").orElse(""));
            source.put("connection", reference);
        }
        return outline;
    }
}
