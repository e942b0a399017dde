package org.polymine.web.internal.console.wizard;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.textfield.TextField;
import java.util.List;
import java.util.Optional;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Matrix;
import org.polymine.web.internal.console.widget.WizardStep;

/** Chooses the class that is sought, and what each kind of mistake costs. */
record CostsStep(Choices choices) implements WizardStep {
    @Override
    public String title() {
        return tr("Costs");
    }

    @Override
    public String question() {
        return tr("Which class are you looking for, and what does a mistake cost?");
    }

    @Override
    public boolean applies() {
        return !choices.classes().isEmpty();
    }

    @Override
    public Component form() {
        Testing testing = choices.testing;
        List<String> classes = choices.classes();
        ComboBox<String> positive = Fields.choice(
                tr("Positive class"),
                classes,
                testing.positive != null && classes.contains(testing.positive) ? testing.positive : null,
                label -> testing.positive = label);
        positive.setClearButtonVisible(true);
        positive.setPlaceholder(classes.size() == 2 ? tr("The rarer one") : tr("None: average over all"));
        positive.setHelperText(tr("Precision, recall and the curves are for this class."));
        Matrix matrix = matrix(classes);
        matrix.setVisible(testing.byCost);
        Checkbox byCost = new Checkbox(tr("Decide by cost"), testing.byCost);
        byCost.setHelperText(
                tr(
                        "The model then gives the cheapest answer, not the likeliest. Its cut-off is chosen on training rows alone."));
        byCost.addValueChangeListener(event -> {
            testing.byCost = event.getValue();
            matrix.setVisible(testing.byCost);
        });
        return Markup.div("stack", Markup.div("field-grid", positive), byCost, matrix);
    }

    private Matrix matrix(List<String> classes) {
        Matrix matrix = new Matrix(tr("Costs"), "costs");
        matrix.heading();
        classes.forEach(predicted -> matrix.heading(new Text(tr("Predicted {0}", predicted))));
        for (String actual : classes) {
            matrix.startRow(tr("Really {0}", actual));
            for (String predicted : classes) {
                TextField cost = Fields.text(
                        "",
                        choices.testing.cost(actual, predicted),
                        text -> choices.testing.costs.put(List.of(actual, predicted), text));
                cost.setAriaLabel(tr("Cost of predicting {0} for {1}", predicted, actual));
                matrix.cell(cost);
            }
        }
        return matrix;
    }

    @Override
    public Optional<String> problem() {
        List<String> classes = choices.testing.byCost ? choices.classes() : List.of();
        return classes.stream()
                .flatMap(actual -> classes.stream().map(predicted -> choices.testing.cost(actual, predicted)))
                .filter(cost -> Fields.number(cost).isEmpty())
                .map(cost -> tr("Each cost must be a number, and '{0}' is none.", cost))
                .findFirst();
    }
}
