package org.polymine.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.polymine.api.Algorithm;
import org.polymine.api.Table;
import org.polymine.benchmarks.Case.Answer;
import org.polymine.engine.method.Recipe;
import org.polymine.engine.mine.Fit;
import org.polymine.engine.mine.Learner;
import org.polymine.engine.work.RunContext;
import org.polymine.engine.work.Workspace;

/** Runs a method as the engine does, over the same span as {@code compute_seconds}: checking and shaping included. */
final class Product {
    private Product() {}

    static Case.Work work(
            Algorithm<?> algorithm,
            Map<String, String> params,
            Table data,
            BiFunction<Fit, RunContext, Answer> answer) {
        Learner learner = new Learner(new Recipe(algorithm.descriptor().id(), params, List.of()), id -> algorithm);
        return () -> {
            Workspace workspace = new Workspace(
                    Runtime.getRuntime().availableProcessors(), Path.of(System.getProperty("java.io.tmpdir")));
            Table examples = learner.examples(data, warning -> {}).table();
            RunContext context = workspace.context(1, fraction -> {});
            Fit fit = learner.fit(examples, context);
            return () -> {
                try (workspace) {
                    return answer.apply(fit, context);
                }
            };
        };
    }
}
