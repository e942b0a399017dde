package org.polymine.web.internal.console.run;

import com.vaadin.flow.router.Route;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;

/** Lists every run. */
@Route(value = "runs", layout = Frame.class)
public final class RunsView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header("Runs").byline("Each run records the data, plugins, parameters and seed that went into it.");
        EmptyState none = new EmptyState(
                Glyph.RUN,
                "Nothing has run yet",
                "Run a task, and follow it here.",
                Buttons.primary(Buttons.link(Glyph.TASK, "Go to tasks", Addresses.TASKS)));
        add(RunList.of(access, null, none));
    }
}
