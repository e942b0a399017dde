package org.polymine.kernels.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.polymine.kernels.space.Samples.assigned;
import static org.polymine.kernels.space.Samples.cells;
import static org.polymine.kernels.space.Samples.grid;
import static org.polymine.kernels.space.Samples.normal;
import static org.polymine.kernels.space.Samples.numbers;
import static org.polymine.kernels.space.Samples.partition;
import static org.polymine.kernels.space.Samples.shared;
import static org.polymine.kernels.space.Samples.shuffled;
import static org.polymine.kernels.space.Samples.tableOf;
import static org.polymine.kernels.space.Samples.withLabels;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

/** What every method of clustering does alike, beyond the kit. */
public abstract class ClustererBehaviour extends ConformanceKit {
    /** Set to find so many groups that lie well apart. */
    protected Trial seeking(int groups) {
        return trial().param("k", groups);
    }

    /** Whether its definition leaves nothing to the order of the rows. */
    protected boolean ignoresRowOrder() {
        return true;
    }

    /** Of every six rows, three are of one group, two of the next and one of the last. */
    private static int group(int row) {
        return new int[] {1, 1, 1, 2, 2, 3}[row % 6];
    }

    /** Only the categories tell the first two groups apart. */
    private static Table mixed(int rows, long seed, double unit) {
        double[][] points = normal(rows, 2, new Random(seed));
        for (int row = 0; row < rows; row++) {
            points[row][0] = unit * (points[row][0] + (group(row) == 3 ? 40 : 0));
            points[row][1] += group(row) == 3 ? 40 : 0;
        }
        Table coloured = withLabels(
                tableOf(points),
                "colour",
                row -> List.of("red", "green", "blue").get(group(row) - 1));
        return withLabels(coloured, "shape", row -> group(row) == 1 ? "round" : "square");
    }

    /** Numbers alone tell the groups apart. */
    private static Table apart(int rows, long seed) {
        double[][] points = normal(rows, 2, new Random(seed));
        for (int row = 0; row < rows; row++) {
            points[row][group(row) % 2] += group(row) == 1 ? 0 : 40;
        }
        return tableOf(points);
    }

    @Test
    protected void findsGroupsInMixedColumnsOfAnyUnitAndAssignsNewRows() {
        for (double unit : new double[] {1, 1e-9}) {
            Trial trial = seeking(3);
            Outcome mined = trial.mine(mixed(120, 1, unit));
            assertThat(numbers(mined, "clusters", "size")).containsExactly(60, 40, 20);
            assertThat(assigned(trial, mined, mixed(12, 2, unit)))
                    .containsExactly(IntStream.range(0, 12)
                            .map(ClustererBehaviour::group)
                            .toArray());
        }
    }

    @Test
    protected void leavesOutAColumnOfRareLabels() {
        Outcome mined = seeking(3).mine(withLabels(apart(120, 1), "street", row -> "street " + row % 119));
        assertThat(numbers(mined, "clusters", "size")).containsExactly(60, 40, 20);
        assertThat(mined.warnings()).anyMatch(warning -> warning.contains("'street' has 119 labels"));
    }

    @Test
    protected void assignsRowsAlikeInAnyOrder() {
        assumeTrue(ignoresRowOrder(), "Its random starts follow the order of the rows.");
        Table tied = tableOf(grid(90, 2, 9, new Random(3)));
        Trial trial = seeking(4);
        assertThat(assigned(trial, trial.mine(tied.select(shuffled(90, new Random(4)))), tied))
                .containsExactly(assigned(trial, trial.mine(tied), tied));
    }

    @Test
    protected void emptyAndConstantColumnsChangeNothing() {
        Table training = shared("cases/empty-and-constant-columns/train.csv");
        Trial trial = seeking(2);
        Outcome mined = trial.mine(training);
        int[] clusters = assigned(trial, mined, training);
        assertThat(partition(clusters)).containsExactly(0, 0, 0, 0, 0, 1, 1, 1, 1, 1);
        assertThat(mined.warnings()).anyMatch(warning -> warning.contains("'spare' is wholly missing"));
        assertThat(assigned(trial, mined, shared("cases/empty-and-constant-columns/new.csv"))[0])
                .isEqualTo(clusters[9]);
    }

    @Test
    protected void namesUnseenCategoriesAndGoesOn() {
        Trial trial = seeking(2).role("grade", Role.IGNORE);
        Table training = shared("cases/unseen-category/train.csv")
                .select(IntStream.range(0, 50).map(row -> row % 5).toArray());
        Outcome applied = trial.apply(trial.mine(training), shared("cases/unseen-category/new.csv"));
        assertThat(cells(applied, "rows", "cluster")).hasSize(3).element(1).isEqualTo(2L);
        assertThat(String.join(" ", applied.warnings())).contains("'oval' (2 rows)", "'satin' (1 row)");
    }

    @Test
    protected void aWeightIsANumberOfRows() {
        assumeTrue(ignoresRowOrder(), "Its random starts follow the rows.");
        Table table = tableOf(normal(50, 2, new Random(5)));
        int[] repeated = IntStream.range(0, 50)
                .flatMap(row -> IntStream.generate(() -> row).limit(1 + row % 4))
                .toArray();
        Table weighted = table.withWeights(
                IntStream.range(0, 50).mapToDouble(row -> 1 + row % 4).toArray());
        Trial trial = seeking(4);
        assertThat(partition(assigned(trial, trial.mine(weighted), table)))
                .isEqualTo(partition(assigned(trial, trial.mine(table.select(repeated)), table)));
    }
}
