package org.polymine.engine.mine;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.polymine.api.Algorithm;
import org.polymine.api.AssociationRules;
import org.polymine.api.Clusters;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Itemsets;
import org.polymine.api.Knowledge;
import org.polymine.api.Model;
import org.polymine.api.RefusedException;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.api.Tree;
import org.polymine.engine.method.ParameterRecords;

/** One algorithm with its parameters. It holds the plugin to its side of the contract, and names it when it fails. */
record Stage<P extends Record>(Algorithm<P> algorithm, Descriptor descriptor, P params) {
    static <P extends Record> Stage<P> of(Algorithm<P> algorithm, Map<String, String> params) {
        return new Stage<>(algorithm, algorithm.descriptor(), ParameterRecords.bind(algorithm, params));
    }

    Result run(Table input, Context context) {
        context.checkCancelled();
        Result result;
        try {
            result = requireNonNull(algorithm.run(input, params, context), "it returned null");
        } catch (RefusedException | CancellationException | UncheckedIOException passedOn) {
            throw passedOn;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError fault) {
            throw new RefusedException(
                    "The plugin " + descriptor.id() + " failed with an error of its own: " + fault, fault);
        }
        Class<? extends Knowledge> promised = switch (descriptor.function()) {
            case ASSOCIATION -> result.find(Itemsets.class).isPresent() ? Itemsets.class : AssociationRules.class;
            case CLASSIFICATION -> Tree.class;
            case CLUSTERING -> Clusters.class;
            case PREPARATION -> Transform.class;
        };
        if (result.find(promised).isEmpty()
                || result.parts().values().stream()
                                .filter(Model.class::isInstance)
                                .count()
                        > 1) {
            throw new RefusedException("The plugin " + descriptor.id() + " is faulty: a method of "
                    + descriptor.function().id() + " must return " + promised.getSimpleName()
                    + ", and at most one model.");
        }
        return result;
    }
}
