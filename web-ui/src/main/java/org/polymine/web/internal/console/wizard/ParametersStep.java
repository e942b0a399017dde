package org.polymine.web.internal.console.wizard;

import com.vaadin.flow.component.Component;
import java.util.Optional;

/** Sets the method's parameters. */
record ParametersStep(Choices choices) implements WizardStep {
    @Override
    public String title() {
        return "Parameters";
    }

    @Override
    public String question() {
        return "How should " + choices.descriptor().title() + " work?";
    }

    @Override
    public Component form() {
        return new ParameterForm(choices.parameters(choices.descriptor().id()));
    }

    @Override
    public Optional<String> problem() {
        return choices.parameters(choices.descriptor().id()).problem();
    }
}
