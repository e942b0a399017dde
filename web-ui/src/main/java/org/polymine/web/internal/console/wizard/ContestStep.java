package org.polymine.web.internal.console.wizard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import java.util.List;
import java.util.stream.Stream;
import org.polymine.api.MiningFunction;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.WizardStep;

/** Sets the rules of a contest. */
record ContestStep(Choices choices) implements WizardStep {
    private static final List<String> MEASURES = List.of(
            Testing.AUTO,
            "auc",
            "accuracy",
            "log_loss",
            "f1",
            "kappa",
            "precision",
            "recall",
            "rmse",
            "mae",
            "r_squared");

    @Override
    public String title() {
        return "Contest";
    }

    @Override
    public String question() {
        return "What wins, and how long may it take?";
    }

    @Override
    public boolean applies() {
        return choices.isContest();
    }

    @Override
    public Component form() {
        Testing testing = choices.testing;
        TextField budget = Fields.text("Time budget", testing.budget, text -> testing.budget = text);
        budget.setHelperText("Such as 60s, 5m or 2h. The contest ends sooner if all have finished.");
        Select<String> measure = Fields.select(
                "Measure",
                MEASURES,
                name -> name.equals(Testing.AUTO) ? "The usual one" : Formats.figure(name),
                testing.measure,
                name -> testing.measure = name);
        measure.setHelperText(
                "Usually cost if you give costs, AUC for two classes, accuracy for more, and RMSE for a number.");
        Select<String> task = Fields.select(
                "Task",
                List.of(Testing.AUTO, "classification", "regression"),
                Formats::label,
                testing.task,
                name -> testing.task = name);
        task.setHelperText("Auto takes categories, and up to 10 whole numbers, as classes.");
        Select<String> pick = Fields.select(
                "Keep",
                List.of("best", "simplest"),
                name -> name.equals("best") ? "The best" : "The simplest that is as good",
                testing.pick,
                name -> testing.pick = name);
        pick.setHelperText("Both are proposed. This one becomes the task's model.");
        List<String> installed = Stream.of(MiningFunction.values())
                .filter(MiningFunction::predicts)
                .flatMap(function -> choices.plugins(function).stream())
                .map(plugin -> plugin.descriptor().id())
                .sorted()
                .toList();
        MultiSelectComboBox<String> entrants = Fields.choices(
                "Methods",
                installed,
                testing.entrants.stream().filter(installed::contains).toList(),
                chosen -> testing.entrants = chosen);
        entrants.setPlaceholder("All that fit, of " + installed.size());
        entrants.addClassName("wide");
        return Markup.div("field-grid", budget, measure, task, pick, entrants);
    }
}
