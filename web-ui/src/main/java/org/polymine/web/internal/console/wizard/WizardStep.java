package org.polymine.web.internal.console.wizard;

import com.vaadin.flow.component.Component;
import java.util.Optional;

/** One page of the wizard. Its form writes each change to the {@link Choices} at once. */
interface WizardStep {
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
}
