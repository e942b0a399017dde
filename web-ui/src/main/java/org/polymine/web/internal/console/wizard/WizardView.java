package org.polymine.web.internal.console.wizard;

import com.vaadin.flow.router.Route;
import java.util.EnumSet;
import org.polymine.service.Polymine.Topic;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;

/** Shows one {@link WizardStep} at a time. Steps that mean nothing to the chosen method are left out. */
@Route(value = "new-task/:table?", layout = Frame.class)
public final class WizardView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header("New task").within("Tasks", Addresses.TASKS);
        if (access.tables().list(access.caller()).isEmpty()) {
            add(new EmptyState(
                    Glyph.DATA,
                    "A task needs a table",
                    "Import some data first, or try a sample from the home page.",
                    Buttons.primary(Buttons.link(Glyph.UPLOAD, "Import data", Addresses.IMPORT))));
            return;
        }
        Choices choices = new Choices(access);
        optionalParameter("table").ifPresent(choices::chooseTable);
        Wizard wizard = new Wizard(choices);
        add(wizard);
        Live.follow(
                wizard,
                access,
                EnumSet.of(Topic.PLUGINS),
                () -> access.plugins().versions(access.caller()),
                wizard::offer);
    }
}
