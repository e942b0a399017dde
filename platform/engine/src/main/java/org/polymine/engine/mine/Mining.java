package org.polymine.engine.mine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.polymine.api.Column;
import org.polymine.api.MiningFunction;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.engine.input.Examples;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Presentation;
import org.polymine.engine.score.Predictions;
import org.polymine.engine.score.Scorer;
import org.polymine.engine.work.RunContext;

/** The mine step: fits a recipe on all rows and presents what it found. */
public final class Mining {
    public static final String COMPUTE_SECONDS = "compute_seconds";

    private Mining() {}

    public static Outcome mine(Learner learner, Table data, RunContext context) {
        long start = System.nanoTime();
        List<String> warnings = new ArrayList<>();
        Table examples = Examples.of(data, learner.descriptor(), warnings::add).table();
        Fit fit = learner.fit(examples, context);
        double seconds = (System.nanoTime() - start) / 1e9;
        warnings.addAll(fit.warnings());

        Presentation presentation = new Presentation();
        Map<String, Number> summary = presentation.figures();
        summary.put("rows", data.rowCount());
        fit.result().parts().forEach(presentation::add);
        if (learner.descriptor().function() == MiningFunction.CLASSIFICATION) {
            summary.put(
                    "training_accuracy",
                    accuracy(new Scorer(requireNonNull(fit.model()), learner::algorithm, context), examples));
        }
        fit.result().figures().forEach(summary::putIfAbsent);
        summary.put(COMPUTE_SECONDS, seconds);
        return new Outcome(learner.descriptor().id(), summary, warnings, fit.model(), presentation.parts());
    }

    private static double accuracy(Scorer scorer, Table examples) {
        Predictions predictions = scorer.predict(examples);
        Column.Nominal actual =
                examples.nominal(examples.schema().withRole(Role.TARGET).get(0).name());
        double[] weights = examples.weights();
        double right = 0;
        double all = 0;
        for (int row = 0; row < weights.length; row++) {
            right += predictions.predicted(row) == actual.code(row) ? weights[row] : 0;
            all += weights[row];
        }
        return right / all;
    }
}
