package org.polymine.plugin.chaid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Doubles;
import org.polymine.api.Ints;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.api.Tree;
import org.polymine.kernels.trees.Tables;
import org.polymine.testkit.ConformanceKit;

/** The expected p-values are SciPy's, times the multipliers of Kass's formulas. */
class ChaidTest extends ConformanceKit {
    @Override
    protected int manyRows() {
        return 2_500;
    }

    /** Takes the rows of two classes for each of the input's values. */
    private static Table counts(Column values, double... rows) {
        return Tables.of(
                        new Column.Nominal(IntStream.range(0, rows.length)
                                .map(row -> row % 2)
                                .toArray()),
                        values.select(IntStream.range(0, rows.length)
                                .map(row -> row / 2)
                                .toArray()))
                .withWeights(rows);
    }

    private Tree.Node root(Table table) {
        return Tables.tree(trial(), table).nodes().get(0);
    }

    @Test
    void mergesAnyLabelsThatAreAlike() {
        Tree.Node root = root(counts(new Column.Nominal(0, 1, 2, 3, 4), 30, 10, 10, 30, 20, 20, 32, 8, 18, 22));
        assertThat(root.split()).isEqualTo(new Tree.ByGroup(0, Ints.of(0, 1, 2, 0, 2)));
        assertThat(root.candidates().get(0).merit()).isCloseTo(5.708696967926628, within(1e-9));
    }

    @Test
    void mergesOnlyNeighbouringRangesWhileGapsFloat() {
        Tree.Node root = root(counts(
                new Column.Numeric(1, 2, 3, 4, 5, 6, Double.NaN), 18, 2, 18, 2, 2, 18, 2, 18, 18, 2, 18, 2, 2, 18));
        assertThat(root.split()).isEqualTo(new Tree.ByRange(0, Doubles.of(2.5, 4.5)));
        assertThat(root.missingBranch()).isEqualTo(1);
        assertThat(root.candidates().get(0).merit()).isCloseTo(17.767488074027572, within(1e-9));
    }

    @Test
    void gapsThatAreLikeNoRangeHaveTheLastBranch() {
        Tree.Node root = root(counts(new Column.Numeric(1, 2, Double.NaN), 50, 2, 2, 50, 25, 25));
        assertThat(root.split()).isEqualTo(new Tree.Threshold(0, 1.5));
        assertThat(root.missingBranch()).isEqualTo(2);
    }

    @Test
    void aNumericTargetTakesTheFTest() {
        Tree.Node root = root(Tables.of(
                new Column.Numeric(1.5, 2.5, 3.5, 8.5, 9.5, 11.5, 2.5, 3.5, 4.5),
                new Column.Nominal(0, 0, 0, 1, 1, 1, 2, 2, 2)));
        assertThat(root.split()).isEqualTo(new Tree.ByGroup(0, Ints.of(0, 1, 0)));
        assertThat(root.candidates().get(0).merit()).isCloseTo(3.5696231367060207, within(1e-9));
    }

    @Test
    void aGroupBelowMinLeafJoinsTheMostAlike() {
        Table table = counts(new Column.Nominal(0, 1, 2), 50, 50, 1, 99, 9, 1);
        assertThat(root(table).children()).hasSize(3);
        assertThat(Tables.tree(trial().param("min-leaf", 11), table)
                        .nodes()
                        .get(0)
                        .split())
                .isEqualTo(new Tree.ByGroup(0, Ints.of(0, 1, 0)));
    }

    /** With one degree of freedom the tail is twice the normal one; a beta tail with b = 1 is a power. */
    @Test
    void tellsApartPValuesThatUnderflow() {
        assertThat(Significance.logChiSquaredTail(5000, 1)).isCloseTo(-2504.484587848452, within(1e-6));
        assertThat(Significance.logBetaTail(0.5, 4000, 1)).isCloseTo(4000 * Math.log(0.5), within(1e-6));
    }

    @Test
    void findsASignalButNoNoiseAmongHundredsOfLabels() {
        Random random = new Random(1);
        int[] labels = IntStream.range(0, 6000).map(row -> row % 300).toArray();
        Column signal =
                new Column.Nominal(Arrays.stream(labels).map(label -> label % 2).toArray());
        assertThat(root(Tables.of(signal, new Column.Nominal(labels))).split())
                .isEqualTo(new Tree.ByGroup(
                        0,
                        Ints.of(IntStream.range(0, 300).map(label -> label % 2).toArray())));
        Result noise = trial().run(
                        Tables.of(new Column.Nominal(random.ints(6000, 0, 2).toArray()), new Column.Nominal(labels)));
        assertThat(noise.warnings()).singleElement().asString().contains("no split is significant");
    }
}
