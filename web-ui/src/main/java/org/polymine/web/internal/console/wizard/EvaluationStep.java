package org.polymine.web.internal.console.wizard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.textfield.TextField;
import java.util.Optional;
import org.polymine.api.MiningFunction;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.WizardStep;

/** Chooses whether, and in how many folds, to cross-validate a classifier. */
record EvaluationStep(Choices choices) implements WizardStep {
    @Override
    public String title() {
        return "Evaluation";
    }

    @Override
    public String question() {
        return "How well does it predict rows that it has not seen?";
    }

    @Override
    public boolean applies() {
        return choices.mayBe(MiningFunction.CLASSIFICATION);
    }

    @Override
    public Component form() {
        TextField folds = Fields.text("Folds", choices.folds, text -> choices.folds = text);
        folds.setHelperText("The rows are split into this many parts, and each is predicted from the others.");
        folds.setEnabled(choices.evaluate);
        Checkbox evaluate = new Checkbox("Cross-validate", choices.evaluate);
        evaluate.setHelperText(
                "Accuracy on the training rows flatters a model. This gives a fair figure, and a confusion matrix.");
        evaluate.addValueChangeListener(event -> {
            choices.evaluate = event.getValue();
            folds.setEnabled(choices.evaluate);
        });
        return Markup.div("stack", evaluate, Markup.div("field-grid", folds));
    }

    @Override
    public Optional<String> problem() {
        String folds = choices.folds.strip();
        return !choices.evaluate || (folds.matches("[0-9]{1,9}") && Integer.parseInt(folds) >= 2)
                ? Optional.empty()
                : Optional.of("Folds must be a whole number of at least 2.");
    }
}
