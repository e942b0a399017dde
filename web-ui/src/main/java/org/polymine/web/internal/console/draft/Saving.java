package org.polymine.web.internal.console.draft;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import java.util.Optional;
import java.util.function.Consumer;
import org.polymine.service.NotFoundException;
import org.polymine.service.task.RevisionInfo;
import org.polymine.service.task.StaleEditException;
import org.polymine.service.task.TaskInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Download;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.widget.Buttons;

/** Saves a draft, and lets its editor settle things where someone else has saved first. */
record Saving(Access access, Draft draft, NativeButton button, Consumer<TaskInfo> then, Consumer<String> refused) {
    void start() {
        draft.write();
        String document = draft.text();
        Optional<Draft.Origin> origin = draft.origin();
        Background.press(button, () -> store(document, origin), Runnable::run, refused);
    }

    /** Returns what is left to do on the page. Another name makes a new task, and never a revision of some other one. */
    private Runnable store(String document, Optional<Draft.Origin> origin) {
        String name = new Outline(access.tasks().outline(access.caller(), document)).name();
        try {
            TaskInfo task = origin.filter(from -> from.task().equalsIgnoreCase(name))
                    .map(from -> access.tasks().revise(access.caller(), document, from.revision()))
                    .orElseGet(() -> access.tasks().create(access.caller(), document));
            return () -> {
                draft.saved(task);
                then.accept(task);
            };
        } catch (StaleEditException stale) {
            return () -> ask(stale, document);
        } catch (NotFoundException deleted) {
            return () -> {
                draft.orphan();
                refused.accept(tr("The task {0} has been deleted meanwhile. Save again to make it anew.", name));
            };
        }
    }

    private void ask(StaleEditException stale, String mine) {
        RevisionInfo latest = stale.latest();
        Optional<String> merged = stale.merged().filter(both -> draft.text().equals(mine) && draft.isReadable(both));
        Dialog dialog = new Dialog();
        dialog.setHeaderTitle(tr("{0} has saved revision {1} meanwhile", latest.owner(), latest.revision()));
        dialog.setWidth("820px");
        dialog.add(Markup.div(
                "stack",
                new Paragraph(
                        merged.isPresent()
                                ? tr(
                                        "Nothing was saved, and your text is kept. Their changes, below, touch other lines than yours.")
                                : tr(
                                        "Nothing was saved, and your text is kept. Their changes, below, clash with yours.")),
                DiffLines.of(stale.theirs())));
        NativeButton overwrite = Buttons.button(tr("Save mine in its place"), pressed -> {
            dialog.close();
            draft.rebase(latest, draft.text());
            start();
        });
        overwrite.addClassName("danger");
        dialog.getFooter()
                .add(
                        Buttons.button(tr("Keep editing"), pressed -> dialog.close()),
                        Buttons.download(tr("Download mine"), () -> Download.ofText(latest.task() + ".yaml", mine)),
                        overwrite);
        merged.ifPresent(both -> dialog.getFooter()
                .add(Buttons.primary(Buttons.button(tr("Take both changes"), pressed -> {
                    dialog.close();
                    draft.rebase(latest, both);
                    Toast.done(tr("The task now has both changes. Look it over, and save."));
                }))));
        dialog.open();
    }
}
