package org.polymine.web.internal.console.run;

import com.vaadin.flow.component.html.NativeButton;
import java.util.function.Supplier;
import org.polymine.service.run.RunInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.widget.Buttons;

/** Queues a run and opens its page. */
public final class RunButton {
    private RunButton() {}

    public static NativeButton of(Access access, String task, String text) {
        return queueing(Glyph.RUN, text, () -> access.runs().submit(access.caller(), task));
    }

    static NativeButton replay(Access access, long run) {
        return Markup.titled(
                queueing(Glyph.REPLAY, "Replay", () -> access.runs().replay(access.caller(), run)),
                "Run with the same table versions, plugins, parameters and seed, publish nothing, and compare the results");
    }

    private static NativeButton queueing(Glyph glyph, String text, Supplier<RunInfo> submit) {
        return Buttons.button(
                glyph,
                text,
                button -> Background.press(
                        button, submit, run -> Addresses.open(Addresses.run(run.id())), Toast::failure));
    }
}
