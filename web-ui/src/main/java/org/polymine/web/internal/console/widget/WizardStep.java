package org.polymine.web.internal.console.widget;

import com.vaadin.flow.component.Component;
import java.util.Optional;

/** One page of a wizard. Its form hands each change on at once, and so can be drawn again. */
public interface WizardStep {
    String title();

    String question();

    Component form();

    default boolean applies() {
        return true;
    }

    /** What must be put right before going on. */
    default Optional<String> problem() {
        return Optional.empty();
    }

    /** For the last page, in place of the button that goes on. */
    default Component[] buttons() {
        return new Component[0];
    }
}
