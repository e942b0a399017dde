package org.polymine.web.internal.console.widget;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** A few buttons, of which one is down. */
public final class Switch<T> extends Div {
    private static final long serialVersionUID = 1;

    private final transient Map<T, NativeButton> buttons = new LinkedHashMap<>();
    private transient T value;

    /** The first is down at the start. */
    public Switch(String label, List<T> choices, Function<T, String> name, Consumer<T> chosen) {
        value = choices.get(0);
        addClassName("switch");
        getElement().setAttribute("role", "group").setAttribute("aria-label", label);
        for (T choice : choices) {
            NativeButton button = new NativeButton(name.apply(choice), event -> {
                value = choice;
                press();
                chosen.accept(choice);
            });
            buttons.put(choice, button);
            add(button);
        }
        press();
    }

    public T value() {
        return value;
    }

    public void rename(Function<T, String> name) {
        buttons.forEach((choice, button) -> button.setText(name.apply(choice)));
    }

    private void press() {
        buttons.forEach((choice, button) ->
                button.getElement().setAttribute("aria-pressed", Boolean.toString(choice.equals(value))));
    }
}
