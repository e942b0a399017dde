package org.polymine.web.internal.console.run;

import com.vaadin.flow.component.html.NativeButton;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.widget.Buttons;

/** Queues a task and opens the run's page. */
public final class RunButton {
    private RunButton() {}

    public static NativeButton of(Access access, String task, String text) {
        return Buttons.button(
                Glyph.RUN,
                text,
                button -> Background.press(
                        button,
                        () -> access.runs().submit(access.caller(), task),
                        run -> Addresses.open(Addresses.run(run.id())),
                        Toast::failure));
    }
}
