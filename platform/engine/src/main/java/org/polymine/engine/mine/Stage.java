package org.polymine.engine.mine;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.polymine.api.Algorithm;
import org.polymine.api.AssociationRules;
import org.polymine.api.Baskets;
import org.polymine.api.Clusters;
import org.polymine.api.Descriptor;
import org.polymine.api.Deviations;
import org.polymine.api.Field;
import org.polymine.api.Itemsets;
import org.polymine.api.Knowledge;
import org.polymine.api.Model;
import org.polymine.api.Predictive;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Selection;
import org.polymine.api.SequentialPatterns;
import org.polymine.api.SequentialRules;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.engine.method.Library;
import org.polymine.engine.method.MethodInfo;
import org.polymine.engine.method.ParameterRecords;
import org.polymine.engine.score.Pipeline;
import org.polymine.engine.work.PluginCalls;
import org.polymine.engine.work.RunContext;

/** One algorithm with its parameters. It holds the plugin to its side of the contract. */
record Stage<P extends Record>(Algorithm<P> algorithm, Descriptor descriptor, P params, List<String> named) {
    static <P extends Record> Stage<P> of(Algorithm<P> algorithm, Map<String, String> params) {
        return new Stage<>(
                algorithm,
                algorithm.descriptor(),
                ParameterRecords.bind(algorithm, params),
                MethodInfo.of(algorithm).namedColumns(params));
    }

    Result run(Table input, MethodContext context) {
        Result result = call(context.run(), () -> algorithm.run(input, params, context));
        result.find(Predictive.class).ifPresent(model -> requireTarget(model.target(), input));
        result.find(Selection.class).ifPresent(kept -> requireRows(kept.rows().toArray(), input));
        if (result.find(Model.class).stream()
                .flatMap(Pipeline::derivations)
                .anyMatch(derivation -> !derivation.algorithm().equals(descriptor.id()))) {
            throw PluginCalls.faulty(algorithm, "a derivation must name the algorithm that made it.");
        }
        return result;
    }

    Result mine(Baskets baskets, RunContext context, Library library) {
        return call(context, () -> algorithm.mine(baskets, params, new MethodContext(context, library)));
    }

    private Result call(RunContext context, Supplier<Result> work) {
        Result result = PluginCalls.guard(algorithm, context, work);
        List<Class<? extends Knowledge>> promised = switch (descriptor.function()) {
            case ASSOCIATION -> List.of(Itemsets.class, AssociationRules.class);
            case CLASSIFICATION, REGRESSION, PREDICTION -> List.of(Predictive.class);
            case SEQUENCE -> List.of(SequentialPatterns.class, SequentialRules.class);
            case RECOMMENDATION, SERIES, DESCRIPTION -> List.of(Report.class);
            case DEVIATION -> List.of(Deviations.class);
            case CLUSTERING -> List.of(Clusters.class);
            case PREPARATION -> List.of(Transform.class);
        };
        if (promised.stream().allMatch(form -> result.find(form).isEmpty())
                || result.parts().values().stream()
                                .filter(Model.class::isInstance)
                                .count()
                        > 1) {
            throw PluginCalls.faulty(
                    algorithm,
                    "a method of " + descriptor.function().id() + " must return "
                            + promised.stream().map(Class::getSimpleName).collect(joining(" or "))
                            + ", and at most one model.");
        }
        return result;
    }

    private void requireTarget(Field predicted, Table input) {
        if (input.schema()
                .target()
                .filter(target ->
                        target.type() == predicted.type() && target.labels().equals(predicted.labels()))
                .isEmpty()) {
            throw PluginCalls.faulty(
                    algorithm,
                    "its model must predict the target that it was given, with the same labels in the same order.");
        }
    }

    private void requireRows(int[] kept, Table input) {
        if (kept.length == 0 || Arrays.stream(kept).anyMatch(row -> row < 0 || row >= input.rows())) {
            throw PluginCalls.faulty(algorithm, "a selection needs at least one row, and only rows of the input.");
        }
    }
}
