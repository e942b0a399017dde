package org.polymine.engine.evaluate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.polymine.api.Column;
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
import org.polymine.engine.score.Labels;
import org.polymine.engine.score.Predictions;
import org.polymine.engine.score.Scorer;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.work.RunContext;

/** The evaluate step. The whole recipe, its preparation too, is fitted afresh on each fold's training rows. */
public final class Evaluation {
    private final Learner learner;
    private final RunContext context;
    private final List<String> warnings = new ArrayList<>();

    private Evaluation(Learner learner, RunContext context) {
        this.learner = learner;
        this.context = context;
    }

    public static void requireClassifier(Descriptor method) {
        if (method.function() != MiningFunction.CLASSIFICATION) {
            throw new RefusedException("Only classifiers can be evaluated on held-out rows, and " + method.id()
                    + " is a method of " + method.function().id() + ". Use mine, whose summary has its measures.");
        }
    }

    /** The columns as the learner will see them: a fold column is no input. */
    public static Schema withoutFoldColumn(Schema schema, Validation validation) {
        if (!(validation instanceof Validation.FoldColumn fold)) {
            return schema;
        }
        if (schema.field(fold.column()).role() == Role.TARGET) {
            throw new RefusedException(
                    "The column '" + fold.column() + "' cannot be both the target and the fold column.");
        }
        return Roles.assign(schema, Map.of(fold.column(), Role.IGNORE));
    }

    /** {@code testData} finds the rows that a {@link Validation.TestData} names. */
    public static Outcome evaluate(
            Learner learner, Table data, Validation validation, Function<String, Table> testData, RunContext context) {
        requireClassifier(learner.descriptor());
        Evaluation evaluation = new Evaluation(learner, context);
        Table table = new Table(withoutFoldColumn(data.schema(), validation), data.columns());
        Examples examples = Examples.of(table, learner.descriptor(), evaluation.warnings::add);
        List<FoldResult> results = validation instanceof Validation.TestData test
                ? List.of(evaluation.onTestData(examples.table(), testData.apply(test.name())))
                : evaluation.onFolds(examples, evaluation.folds(examples, validation));
        return new EvaluationReport(results).outcome(learner.descriptor().id(), evaluation.warnings);
    }

    private List<Fold> folds(Examples examples, Validation validation) {
        if (validation instanceof Validation.FoldColumn fold) {
            return Folds.fromColumn(examples, fold.column());
        }
        Validation.CrossValidation cross = (Validation.CrossValidation) validation;
        Column.Nominal classes =
                examples.table().nominal(target(examples.table()).name());
        return IntStream.rangeClosed(1, cross.repeats())
                .mapToObj(repeat -> Folds.stratified(classes, cross.folds(), repeat, context.random(repeat)))
                .flatMap(List::stream)
                .toList();
    }

    private List<FoldResult> onFolds(Examples examples, List<Fold> folds) {
        Table table = examples.table();
        AtomicInteger done = new AtomicInteger();
        return context.parallel(folds.size(), index -> {
            Fold fold = folds.get(index);
            Examples test = new Examples(
                    table.select(fold.testRows()),
                    row -> examples.sourceRows().applyAsInt(fold.heldOut().get(row)));
            FoldResult result = test(
                    fold.repeat(),
                    fold.name(),
                    table.select(fold.trainingRows(table.rows())),
                    test,
                    context.branch(index, fraction -> {}));
            context.progress((double) done.incrementAndGet() / folds.size());
            return result;
        });
    }

    private FoldResult onTestData(Table training, Table testData) {
        Field target = target(training);
        if (testData.schema().find(target.name()).isEmpty()) {
            throw new RefusedException("The test data lacks the target '" + target.name() + "'.");
        }
        Map<String, Role> roles = new HashMap<>(Map.of(target.name(), Role.TARGET));
        training.schema().withRole(Role.WEIGHT).stream()
                .filter(weight -> testData.schema().find(weight.name()).isPresent())
                .forEach(weight -> roles.put(weight.name(), Role.WEIGHT));
        Examples test = Examples.of(Roles.assign(testData, roles), learner.descriptor(), warnings::add);
        Table matched = withClassesOf(target, testData.schema().field(target.name()), test.table());
        return test(
                1, "test", training, new Examples(matched, test.sourceRows()), context.branch(0, context::progress));
    }

    /** Codes the test rows' classes as in training; those that training never saw come after. */
    private static Table withClassesOf(Field trained, Field asRead, Table test) {
        Field given = target(test);
        int[] translation = Labels.translate(given.labels(), asRead, trained.labels());
        List<String> classes = new ArrayList<>(trained.labels());
        for (int label = 0; label < translation.length; label++) {
            if (translation[label] < 0) {
                translation[label] = classes.size();
                classes.add(given.labels().get(label));
            }
        }
        int[] codes = Arrays.stream(test.nominal(given.name()).toArray())
                .map(code -> translation[code])
                .toArray();
        List<NamedColumn> columns = NamedColumn.listOf(test);
        columns.set(
                test.schema().indexOf(given.name()),
                new NamedColumn(Field.nominal(given.name(), classes).withRole(Role.TARGET), new Column.Nominal(codes)));
        return NamedColumn.toTable(columns);
    }

    /** The test rows' classes begin with the training rows'. */
    private FoldResult test(int repeat, String name, Table training, Examples test, RunContext own) {
        Fit fit = learner.fit(training, own);
        Scorer scorer = new Scorer(requireNonNull(fit.model()), learner::algorithm, own);
        Table rows = test.table();
        List<String> classes = target(rows).labels();
        HeldOut heldOut = new HeldOut(
                rows.nominal(target(rows).name()).toArray(),
                rows.weights(),
                byName(scorer.predict(rows), classes, rows.rows()));

        double[] trained = new double[classes.size()];
        Column.Nominal trainingClasses = training.nominal(target(training).name());
        double[] weights = training.weights();
        for (int row = 0; row < weights.length; row++) {
            trained[trainingClasses.code(row)] += weights[row];
        }
        List<String> notes = new ArrayList<>(fit.warnings());
        notes.addAll(scorer.warnings());
        for (int label = 0; label < trained.length; label++) {
            if (trained[label] == 0 && heldOut.weight(label) > 0) {
                notes.add("The class '" + classes.get(label) + "' is missing from the training rows for fold " + name
                        + ".");
            }
        }
        List<Integer> sourceRows =
                IntStream.range(0, rows.rows()).map(test.sourceRows()).boxed().toList();
        return new FoldResult(
                repeat,
                name,
                sourceRows,
                heldOut,
                Predictions.likeliest(trained.length, label -> trained[label]),
                notes);
    }

    /** Probabilities for the given classes, matched by name; one that the model does not know gets 0. */
    private static Predictions byName(Predictions predictions, List<String> classes, int rows) {
        double[][] byClass = new double[classes.size()][rows];
        for (int label = 0; label < byClass.length; label++) {
            int known = predictions.classes().indexOf(classes.get(label));
            if (known >= 0) {
                Arrays.setAll(byClass[label], row -> predictions.probability(row, known));
            }
        }
        return new Predictions(classes, byClass);
    }

    private static Field target(Table table) {
        return table.schema().withRole(Role.TARGET).get(0);
    }
}
