package org.polymine.web.internal.console.task;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import java.util.Optional;
import org.polymine.api.RefusedException;
import org.polymine.service.task.TaskInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Documents;
import org.polymine.web.internal.console.draft.DiffLines;
import org.polymine.web.internal.console.draft.Draft;
import org.polymine.web.internal.console.draft.DraftView;
import org.polymine.web.internal.console.draft.Outline;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.FileDrop;
import org.polymine.web.internal.console.widget.Notice;

/** Makes a task of a YAML file. One whose name is taken, or that does not fit this home, is not turned away. */
final class ImportDialog extends Dialog {
    private static final long serialVersionUID = 1;

    private final transient Access access;
    private final Div outcome = Markup.div("stack");

    ImportDialog(Access access) {
        this.access = access;
        setHeaderTitle(tr("Import a task"));
        setWidth("720px");
        FileDrop<String> drop = new FileDrop<>(
                tr("or drop a task's YAML file here"),
                Documents.MAX_BYTES,
                (name, content) -> Documents.read(content),
                this::take);
        add(Markup.div("stack", drop, outcome));
        getFooter().add(Buttons.button(tr("Cancel"), button -> close()));
    }

    private void take(String document) {
        outcome.removeAll();
        new Background(outcome).run(() -> access.tasks().create(access.caller(), document), this::done, reason -> {
            outcome.add(Notice.error().say(reason));
            Div ways = Markup.div("actions", Buttons.button(tr("Change it first"), button -> {
                close();
                Draft draft = Draft.unsaved(access, document);
                (nameIn(document).isPresent() ? DraftView.Mode.DIAGRAM : DraftView.Mode.YAML).open(draft);
            }));
            outcome.add(ways);
            namesake(document).ifPresent(task -> {
                ways.add(Buttons.primary(Buttons.button(
                        tr("Save it as revision {0}", task.revision() + 1),
                        button -> Background.press(
                                button,
                                () -> access.tasks().revise(access.caller(), document, task.revision()),
                                this::done,
                                Toast::failure))));
                outcome.add(DiffLines.of(access.tasks().diff(access.caller(), task.document(), document)));
            });
        });
    }

    /** Empty for what is not YAML. */
    private Optional<String> nameIn(String document) {
        try {
            return Optional.of(new Outline(access.tasks().outline(access.caller(), document)).name());
        } catch (RefusedException malformed) {
            return Optional.empty();
        }
    }

    private Optional<TaskInfo> namesake(String document) {
        return nameIn(document)
                .flatMap(name -> access.tasks().list(access.caller()).stream()
                        .filter(task -> task.name().equalsIgnoreCase(name))
                        .findFirst());
    }

    private void done(TaskInfo task) {
        close();
        Addresses.open(Addresses.task(task.name()));
    }
}
