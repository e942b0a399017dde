package org.polymine.engine.evaluate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.MiningFunction;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.input.Examples;
import org.polymine.engine.input.Roles;
import org.polymine.engine.mine.Fit;
import org.polymine.engine.mine.Learner;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.score.Scorer;
import org.polymine.engine.work.RunContext;

/** The evaluate step. The whole recipe, with its preparation and its cut-off, is fitted afresh on each fold's training rows. */
public final class Evaluation {
    private final Trainer trainer;
    private final @Nullable Explanation explanation;

    private Evaluation(Trainer trainer, @Nullable Explanation explanation) {
        this.trainer = trainer;
        this.explanation = explanation;
    }

    /** What to measure, and how. {@code explain} adds the importance of the inputs and their sensitivity curves. */
    public record Terms(Validation validation, Goal goal, boolean explain) {
        public Terms(Validation validation) {
            this(validation, Goal.NONE, false);
        }
    }

    public static void requirePredictor(Descriptor method) {
        if (method.function() == MiningFunction.RECOMMENDATION) {
            throw new RefusedException(
                    method.id() + " holds out items and evaluates itself. Use mine, and read the part evaluation.");
        } else if (!method.function().predicts()) {
            throw new RefusedException("Only methods that predict can be evaluated on held-out rows, and " + method.id()
                    + " is a method of " + method.function().id() + ". Use mine, whose summary has its measures.");
        }
    }

    /** The columns as the learner will see them: one that guides the folds is no input. */
    public static Schema withoutGuide(Schema schema, Validation validation) {
        Optional<Field> guide = validation.guide().map(schema::field);
        if (guide.isPresent() && guide.get().role() == Role.TARGET) {
            throw new RefusedException(
                    "The column '" + guide.get().name() + "' cannot be both the target and what divides the rows.");
        }
        return guide.filter(field -> field.role() == Role.INPUT || field.role() == Role.TIME)
                .map(field -> Roles.assign(schema, Map.of(field.name(), Role.IGNORE)))
                .orElse(schema);
    }

    /** {@code testData} finds the rows that a {@link Validation.TestData} names. */
    public static Outcome evaluate(
            Learner learner, Table data, Terms terms, Function<String, Table> testData, RunContext context) {
        requirePredictor(learner.descriptor());
        List<String> warnings = new ArrayList<>();
        TimeOrder order = TimeOrder.of(List.of(learner), data, terms.validation(), context, warnings::add);
        Validation validation = order.validation();
        Examples examples = learner.examples(order.data(), warnings::add);
        Stakes stakes = terms.goal().on(examples);
        Explanation explanation = terms.explain() ? new Explanation(examples, stakes) : null;
        Evaluation evaluation = new Evaluation(new Trainer(learner, stakes, validation), explanation);
        List<Tested> tested = validation instanceof Validation.TestData test
                ? List.of(evaluation.test(
                        1,
                        "test",
                        examples,
                        TestRows.matched(examples, testData.apply(test.name()), learner.descriptor(), warnings::add),
                        1,
                        context.branch(0, context::progress)))
                : evaluation.onFolds(examples, Folds.of(examples, validation, context), context);
        return new EvaluationReport(tested.stream().map(Tested::result).toList(), stakes, validation)
                .outcome(
                        learner.descriptor().id(),
                        explanation == null
                                ? List.of()
                                : explanation.parts(tested.stream()
                                        .flatMap(fold -> Stream.ofNullable(fold.probe()))
                                        .toList()))
                .afterNotes(warnings);
    }

    private record Tested(FoldResult result, Explanation.@Nullable Probe probe) {}

    private List<Tested> onFolds(Examples examples, List<Fold> folds, RunContext context) {
        AtomicInteger done = new AtomicInteger();
        int foldsOfRepeat = folds.size() / folds.get(folds.size() - 1).repeat();
        return context.parallel(folds.size(), index -> {
            Fold fold = folds.get(index);
            Tested tested = test(
                    fold.repeat(),
                    fold.name(),
                    examples.select(fold.trainingRows()),
                    examples.select(fold.testRows()),
                    foldsOfRepeat,
                    context.branch(index, fraction -> {}));
            context.progress((double) done.incrementAndGet() / folds.size());
            return tested;
        });
    }

    private Tested test(int repeat, String name, Examples training, Examples test, int folds, RunContext own) {
        Fit fit = trainer.fit(training, own);
        Scorer scorer = trainer.learner().scorer(requireNonNull(fit.model()), own);
        return new Tested(
                FoldResult.of(repeat, name, training, test, fit, scorer, trainer.stakes()),
                explanation == null || repeat > 1
                        ? null
                        : explanation.probe(scorer.fresh(), training, test, folds, own.random(0)));
    }
}
