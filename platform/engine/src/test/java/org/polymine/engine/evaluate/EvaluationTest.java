package org.polymine.engine.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.polymine.engine.Fixtures.column;
import static org.polymine.engine.Fixtures.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Dataset;
import org.polymine.api.MiningFunction;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.engine.Fixtures;
import org.polymine.engine.input.Roles;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.score.Predictions;

class EvaluationTest {
    private static final Algorithm<?> STUMP = Fixtures.classifier("stump", Fixtures::stump);

    private static Outcome evaluate(Table data, Validation validation, Algorithm<?>... stages) {
        return Evaluation.evaluate(
                Fixtures.learner(stages), data, new Evaluation.Terms(validation), name -> data, Fixtures.context());
    }

    /** The cases' "preprocessing-leak": choosing the column on all rows would score 10 of 12. */
    @Test
    void fitsPreparationInsideEachFold() {
        Table data = table(
                "p,q,r,class:target,fold",
                "on,on,on,yes,1",
                "on,off,on,yes,1",
                "on,off,off,yes,1",
                "off,on,off,no,1",
                "off,on,off,no,1",
                "off,off,off,no,1",
                "on,on,on,yes,2",
                "off,on,on,yes,2",
                "off,on,off,yes,2",
                "on,off,off,no,2",
                "on,off,off,no,2",
                "off,off,off,no,2");
        List<String> fittedOn = new CopyOnWriteArrayList<>();
        Algorithm<?> select = Fixtures.algorithm(
                "select", MiningFunction.PREPARATION, Set.of(Capability.NOMINAL_INPUTS), (input, context) -> {
                    fittedOn.add(input.rows() + " rows of "
                            + Roles.names(input.schema().fields()));
                    // In either fold's rows, the first three are yes, and one column tells them from the rest.
                    return Result.of(
                            "transform",
                            new Transform(input.schema().fields().stream()
                                    .filter(field -> !column(input, field.name())
                                            .equals(List.of("on", "on", "on", "off", "off", "off")))
                                    .<Transform.Change>map(Transform.Ignore::new)
                                    .toList()));
                });
        Outcome outcome = evaluate(data, new Validation.FoldColumn("fold"), select, STUMP);
        assertThat(fittedOn).containsExactly("6 rows of 'p', 'q', 'r'", "6 rows of 'p', 'q', 'r'");
        assertThat(outcome.summary()).containsEntry("accuracy", 4.0 / 12);
    }

    /** After the cases' "rare-class-fold". */
    @Test
    void poolsFoldsThatLackAClass() {
        Table data = table(
                "x,class:target,fold",
                "near,blue,1",
                "far,coral,1",
                "far,coral,1",
                "near,blue,2",
                "far,coral,2",
                "far,amber,2",
                "near,blue,3",
                "near,blue,3");
        Outcome outcome = evaluate(data, new Validation.FoldColumn("fold"), STUMP);
        Dataset predictions = outcome.part("predictions").table();
        assertThat(column(predictions, "p_coral")).containsExactly(0.0, 0.5, 0.5, 0.0, 1.0, 1.0, 0.0, 0.0);
        assertThat(column(predictions, "p_amber")).containsExactly(0.0, 0.5, 0.5, 0.0, 0.0, 0.0, 0.0, 0.0);
        assertThat(column(outcome.part("confusion").table(), "count"))
                .containsExactly(0.0, 0.0, 1.0, 0.0, 4.0, 0.0, 2.0, 0.0, 1.0);
        assertThat(column(outcome.part("classes").table(), "recall")).containsExactly(0.0, 1.0, 1.0 / 3);
        assertThat(outcome.summary())
                .containsEntry("accuracy", 5.0 / 8)
                .containsEntry("baseline_accuracy", (1.0 + 1 + 0) / 8);
        assertThat(outcome.warnings())
                .containsExactly(
                        "The class 'amber' is missing from the training rows for fold 2.",
                        "Fold 3 holds one class, so its own AUC is undefined.");
    }

    @Test
    void matchesTestClassesByName() {
        Table test = table("CLASS,x", "b,right", "c,left", "b,right", "b,left");
        Outcome outcome = Evaluation.evaluate(
                Fixtures.learner(STUMP),
                table("x,class:target", "left,a", "right,b"),
                new Evaluation.Terms(new Validation.TestData("test")),
                name -> test,
                Fixtures.context());
        assertThat(outcome.summary()).containsEntry("rows", 4L).containsEntry("accuracy", 0.5);
        assertThat(column(outcome.part("classes").table(), "precision")).containsExactly(0.0, 1.0, null);
    }

    @Test
    void foldsHoldEachRowOnceAndAreStratified() {
        Random random = new Random(5);
        for (int trial = 0; trial < 50; trial++) {
            int[] classes = random.ints(12 + random.nextInt(80), 0, 4).toArray();
            List<Fold> folds = Folds.stratified(classes, 2 + random.nextInt(10), 1, random);
            assertThat(folds.stream()
                            .flatMap(fold -> Arrays.stream(fold.testRows()).boxed())
                            .sorted())
                    .isEqualTo(IntStream.range(0, classes.length).boxed().toList());
            for (int label : new int[] {0, 1, 2, 3}) {
                var counts = folds.stream()
                        .mapToLong(fold -> Arrays.stream(fold.testRows())
                                .filter(row -> classes[row] == label)
                                .count())
                        .summaryStatistics();
                assertThat(counts.getMax() - counts.getMin()).isLessThanOrEqualTo(1);
            }
        }
    }

    @Test
    void repeatsDealAfreshAndReportTheirSpread() {
        Random random = new Random(2);
        String[] rows = IntStream.range(0, 60)
                .mapToObj(row -> "v" + random.nextInt(9) + (random.nextBoolean() ? ",a" : ",b"))
                .toArray(String[]::new);
        Outcome outcome = evaluate(table("x,class:target", rows), new Validation.CrossValidation(3, 2), STUMP);
        double[] byFold = column(outcome.part("folds").table(), "accuracy").stream()
                .mapToDouble(Double.class::cast)
                .toArray();
        double gap = (byFold[0] + byFold[1] + byFold[2] - byFold[3] - byFold[4] - byFold[5]) / 3;
        assertThat(outcome.summary()).containsEntry("rows", 60L).containsEntry("folds", 3L);
        assertThat(outcome.summary().get("accuracy_deviation").doubleValue())
                .isPositive()
                .isCloseTo(Math.abs(gap) / Math.sqrt(2), within(1e-12));
    }

    /** The cases' "auc-large-with-ties", whose pairs overflow an int. */
    @Test
    void aucCountsTiesAsHalfInAnyOrder() {
        List<double[]> rows = new ArrayList<>();
        for (double[] group : new double[][] {
            {0.9, 1, 30_000}, {0.9, 0, 5_000}, {0.5, 1, 20_000}, {0.5, 0, 20_000}, {0.1, 1, 10_000}, {0.1, 0, 35_000}
        }) {
            rows.addAll(Collections.nCopies((int) group[2], group));
        }
        Collections.shuffle(rows, new Random(1));
        double[][] scores = {
            rows.stream().mapToDouble(row -> 1 - row[0]).toArray(),
            rows.stream().mapToDouble(row -> row[0]).toArray()
        };
        HeldOut heldOut = new HeldOut(
                rows.stream().mapToDouble(row -> row[1]).toArray(),
                rows.stream().mapToDouble(row -> 1).toArray(),
                new Predictions(List.of("no", "yes"), scores));
        Stakes stakes = new Stakes(1, List.of(), null);
        assertThat(Curves.roc(heldOut.ranking(1)))
                .extracting(point -> List.of(point[0], point[1]))
                .containsExactly(
                        List.of(0.0, 0.0), List.of(1.0 / 12, 0.5), List.of(5.0 / 12, 5.0 / 6), List.of(1.0, 1.0));
        assertThat(heldOut.measure(Measure.AUC, stakes)).isCloseTo(7.0 / 9, within(1e-12));
        assertThat(heldOut.measure(Measure.KAPPA, stakes)).isCloseTo((85.0 / 120 - 0.5) / 0.5, within(1e-12));
    }

    @Test
    void refusesWhatCannotBeEvaluated() {
        Table data = table("x,class:target,fold", "a,yes,1", "b,no,1");
        assertThatThrownBy(() -> evaluate(data, new Validation.CrossValidation(3, 1), STUMP))
                .hasMessageContaining("3 folds of only 2 rows");
        assertThatThrownBy(() -> evaluate(data, new Validation.FoldColumn("fold"), STUMP))
                .hasMessageContaining("but has 1");
        assertThatThrownBy(() -> new Validation.Choices(5, null, null, null, null, "fold", null).settle(10))
                .hasMessageContaining("one way");
    }
}
