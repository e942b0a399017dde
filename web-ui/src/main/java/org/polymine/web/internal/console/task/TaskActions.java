package org.polymine.web.internal.console.task;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import java.util.function.Consumer;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Download;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Confirmation;
import org.polymine.web.internal.console.widget.Fields;

/** The buttons that act on a saved task as a whole. */
record TaskActions(Access access, String name) {
    Anchor export() {
        return Buttons.download(
                tr("Export"),
                () -> Download.ofText(
                        name + ".yaml",
                        access.tasks().get(access.caller(), name).document()));
    }

    NativeButton duplicate() {
        return Buttons.changing(Buttons.button(Glyph.COPY, tr("Duplicate"), pressed -> {
            Dialog dialog = new Dialog();
            dialog.setHeaderTitle(tr("Duplicate {0}", name));
            TextField copy = Fields.text(tr("Name of the copy"), name + " copy", typed -> {});
            copy.setWidth("360px");
            copy.setAutoselect(true);
            Consumer<NativeButton> store = button -> Background.press(
                    button,
                    () -> access.tasks()
                            .duplicate(access.caller(), name, copy.getValue().strip()),
                    task -> {
                        dialog.close();
                        Addresses.open(Addresses.task(task.name()));
                    },
                    reason -> Fields.mark(copy, reason));
            NativeButton make = Buttons.primary(Buttons.button(tr("Make the copy"), store));
            copy.addKeyDownListener(Key.ENTER, event -> store.accept(make));
            dialog.add(copy);
            dialog.getFooter().add(Buttons.button(tr("Cancel"), button -> dialog.close()), make);
            dialog.open();
            copy.focus();
        }));
    }

    NativeButton archive() {
        return Buttons.button(
                tr("Archive"),
                button -> Confirmation.ask(
                        tr("Archive the task {0}?", name),
                        new Span(
                                tr(
                                        "It keeps its revisions and runs, but cannot run until it is unarchived. Its schedules are paused until you resume them.")),
                        tr("Yes, archive"),
                        () -> setArchived(button, true)));
    }

    NativeButton unarchive() {
        return Buttons.changing(Buttons.button(tr("Unarchive"), button -> setArchived(button, false)));
    }

    private void setArchived(NativeButton button, boolean archived) {
        Background.press(
                button, () -> access.tasks().setArchived(access.caller(), name, archived), task -> {}, Toast::failure);
    }

    NativeButton delete() {
        return Buttons.confirming(
                tr("Delete"),
                tr("Delete the task {0}?", name),
                () -> new Span(
                        tr(
                                "Its schedules and alert rules go with it. Its runs, their results and the tables that it published stay.")),
                () -> {
                    access.tasks().delete(access.caller(), name);
                    return tr("Deleted {0}.", name);
                },
                () -> Addresses.open(Addresses.TASKS));
    }
}
