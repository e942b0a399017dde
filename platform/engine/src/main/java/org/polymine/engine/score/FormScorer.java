package org.polymine.engine.score;

import java.util.List;
import org.polymine.api.Ensemble;
import org.polymine.api.Fitted;
import org.polymine.api.Forest;
import org.polymine.api.Network;
import org.polymine.api.Opaque;
import org.polymine.api.Predictive;
import org.polymine.api.RuleSet;
import org.polymine.api.Tree;
import org.polymine.engine.method.Library;
import org.polymine.engine.work.RunContext;

/** Scores rows with a model of one form. */
interface FormScorer {
    /** For each of the model's outputs, a number for each row. */
    double[][] outputs(MatchedRows rows, RunContext context);

    /** Each row's reasons for its prediction in the form's own terms, or an empty list where the form has none. */
    default List<List<String>> reasons(MatchedRows rows, Predictions predictions, int count, RunContext context) {
        return List.of();
    }

    /** The library is asked only for the plugins of opaque models. */
    static FormScorer of(Fitted fitted, Library library, RunContext context) {
        Predictive model = fitted.model();
        if (model instanceof Tree tree) {
            return new TreeScorer(tree);
        } else if (model instanceof RuleSet rules) {
            return new RuleScorer(rules);
        } else if (model instanceof Forest forest) {
            return new ForestScorer(forest);
        } else if (model instanceof Network network) {
            return new NetworkScorer(network);
        } else if (model instanceof Ensemble ensemble) {
            return new EnsembleScorer(ensemble, library, context);
        }
        return new OpaqueScorer((Opaque) model, library.algorithm(fitted.algorithm()), library, context);
    }
}
