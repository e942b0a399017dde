package org.polymine.web.internal.console.step;

import com.vaadin.flow.component.html.NativeButton;
import java.util.function.Consumer;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;

/** Buttons that show only a symbol. */
public final class IconButton {
    private IconButton() {}

    public static NativeButton of(Glyph glyph, String label, Consumer<NativeButton> action) {
        NativeButton button = Markup.titled(Buttons.button(glyph, "", action), label);
        button.setAriaLabel(label);
        return button;
    }
}
