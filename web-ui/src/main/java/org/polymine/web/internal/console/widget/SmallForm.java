package org.polymine.web.internal.console.widget;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import java.util.function.Supplier;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;

/** A row of fields and its button, with a place for the reason why it was refused. */
public final class SmallForm extends Div {
    private static final long serialVersionUID = 1;

    /** {@code work} is asked on the UI thread, and what it returns runs off it. That gives what to tell the user. */
    public SmallForm(String verb, Supplier<Supplier<String>> work, Runnable done, Component... fields) {
        Notice failure = Notice.error();
        Div row = Markup.div("field-row", fields);
        row.add(Buttons.primary(Buttons.button(verb, button -> {
            failure.clear();
            Background.attempt(
                            work,
                            ready -> Background.press(
                                    button,
                                    ready,
                                    said -> {
                                        Toast.done(said);
                                        done.run();
                                    },
                                    failure::say),
                            failure::say)
                    .run();
        })));
        addClassName("stack");
        add(row, failure);
    }
}
