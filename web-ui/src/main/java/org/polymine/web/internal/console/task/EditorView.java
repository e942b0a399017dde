package org.polymine.web.internal.console.task;

import com.vaadin.flow.router.Route;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.polymine.service.task.TaskInfo;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.DocumentEditor;

/** Edits a task's YAML document, or writes a new one, and checks it as it is typed. */
@Route(value = "edit-task/:name?", layout = Frame.class)
public final class EditorView extends View {
    private static final long serialVersionUID = 1;
    private static final Pattern NAME_LINE = Pattern.compile("^\\s*\\{?\\s*\"?name\"?\\s*:.*", Pattern.MULTILINE);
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
        Optional<TaskInfo> task =
                optionalParameter("name").map(name -> access.tasks().get(access.caller(), name));
        DocumentEditor editor = new DocumentEditor(
                "Task document",
                task.map(TaskInfo::document).orElse(OUTLINE),
                document -> access.tasks().check(access.caller(), document));
        header(task.map(known -> "Edit " + known.name()).orElse("New task in YAML"))
                .within(
                        task.map(TaskInfo::name).orElse("Tasks"),
                        task.map(known -> Addresses.task(known.name())).orElse(Addresses.TASKS))
                .byline("Each save is a new revision, and another name makes a new task.")
                .actions(editor.saveButton(
                        document -> Addresses.task(store(task, document).name())));
        add(editor);
    }

    /** A document whose name was changed must not become a revision of some other task. */
    private TaskInfo store(Optional<TaskInfo> edited, String document) {
        return edited.isPresent() && nameLine(edited.get().document()).equals(nameLine(document))
                ? access.tasks().save(access.caller(), document)
                : access.tasks().create(access.caller(), document);
    }

    private static List<String> nameLine(String document) {
        return NAME_LINE
                .matcher(document)
                .results()
                .limit(1)
                .map(line -> line.group().strip())
                .toList();
    }
}
