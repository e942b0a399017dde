package org.polymine.web.internal.console.step;

import org.polymine.web.internal.console.widget.Buttons;
import java.util.function.Consumer;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import com.vaadin.flow.component.html.NativeButton;

/** Buttons that show only a symbol. */
public final class IconButton {
    private IconButton() {}

    public static NativeButton of(Glyph glyph, String label, Consumer<NativeButton> action) {
        NativeButton button = Markup.titled(Buttons.button(glyph, "", action), label);
        button.setAriaLabel(label);
        return button;
    }
}
