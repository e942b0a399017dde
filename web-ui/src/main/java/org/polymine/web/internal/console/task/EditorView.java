package org.polymine.web.internal.console.task;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.router.Route;
import org.polymine.web.internal.console.draft.Draft;
import org.polymine.web.internal.console.draft.DraftView;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.DocumentEditor;

/** Edits a task's YAML document, or writes a new one, and checks it as it is typed. */
@Route(value = "edit-task/:name?", layout = Frame.class)
public final class EditorView extends DraftView {
    private static final long serialVersionUID = 1;
    private static final String OUTLINE = """
            format: 1
            name: my task
            recipes:
              tree: {algorithm: c45}
            steps:
              data: {source: TABLE, roles: {COLUMN: target}}
              quality: {evaluate: tree, data: data, folds: 10}
              model: {mine: tree, data: data}
            """;

    @Override
    protected void build() {
        Draft draft = open(optionalParameter("name"), () -> OUTLINE);
        DocumentEditor editor = new DocumentEditor(
                tr("Task document"), draft.text(), document -> access.tasks().check(access.caller(), document));
        editor.whenTyped(draft::type);
        frame(
                Mode.YAML,
                replaced -> {
                    if (replaced) {
                        editor.show(draft.text());
                    }
                },
                Buttons.primary(Buttons.button(
                        tr("Save"),
                        button -> save(button, task -> Addresses.open(Addresses.task(task.name())), editor::refuse))));
        add(Markup.hint(tr("Each save is a new revision, and another name makes a new task.")), editor);
    }
}
