package org.polymine.plugin.fuzzycmeans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.polymine.kernels.space.Samples.distance;
import static org.polymine.kernels.space.Samples.figure;
import static org.polymine.kernels.space.Samples.grid;
import static org.polymine.kernels.space.Samples.normal;
import static org.polymine.kernels.space.Samples.numbers;
import static org.polymine.kernels.space.Samples.table;
import static org.polymine.kernels.space.Samples.tableOf;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.polymine.api.Clusters;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.space.ClustererBehaviour;
import org.polymine.kernels.space.Samples;
import org.polymine.testkit.Trial;

class FuzzyCMeansTest extends ClustererBehaviour {
    @Override
    protected int manyRows() {
        return 1000;
    }

    @Test
    void membershipsAndCentresSolveBezdeksEquations() {
        for (double fuzziness : new double[] {1.3, 2, 3}) {
            double[][] points = grid(80, 2, 12, new Random(1));
            Trial trial = trial().param("scale", "none").param("fuzziness", fuzziness);
            Outcome mined = trial.mine(tableOf(points));
            double[][] centres = ((Clusters) mined.model().last())
                    .clusters().stream()
                            .map(cluster -> cluster.centre().stream()
                                    .mapToDouble(Double::doubleValue)
                                    .toArray())
                            .toArray(double[][]::new);
            double objective = 0;
            for (int cluster = 0; cluster < 3; cluster++) {
                double[] centre = centres[cluster];
                double[] expected = Arrays.stream(points)
                        .mapToDouble(point -> 1
                                / Arrays.stream(centres)
                                        .mapToDouble(other -> Math.pow(
                                                distance(point, centre) / distance(point, other), 2 / (fuzziness - 1)))
                                        .sum())
                        .toArray();
                String column = "membership_" + (cluster + 1);
                assertThat(numbers(mined, "memberships", column)).containsExactly(expected, within(1e-12));
                assertThat(numbers(trial.apply(mined, tableOf(points)), "rows", column))
                        .containsExactly(expected, within(1e-12));
                double[] pull = new double[2];
                for (int row = 0; row < points.length; row++) {
                    double weight = Math.pow(expected[row], fuzziness);
                    pull[0] += weight * (points[row][0] - centre[0]);
                    pull[1] += weight * (points[row][1] - centre[1]);
                    objective += weight * Math.pow(distance(points[row], centre), 2);
                }
                assertThat(pull).containsExactly(new double[2], within(1e-3));
            }
            assertThat(figure(mined, "objective")).isCloseTo(objective, within(1e-9));
        }
    }

    @Test
    void aRowOnACentreBelongsWhollyToIt() {
        Outcome mined = trial().mine(table(new double[] {1, 1, 4}));
        assertThat(numbers(mined, "memberships", "membership_1")).containsExactly(1, 1, 0);
        assertThat(mined.warnings()).singleElement().asString().contains("only 2 distinct points");
    }

    @Test
    void lowersTheFuzzinessWhereManyColumnsDrawTheCentresTogether() {
        double[][] points = normal(150, 40, new Random(1));
        for (int row = 0; row < points.length; row++) {
            for (int axis = row % 3; axis < 40; axis += 3) {
                points[row][axis] += 1.6;
            }
        }
        Outcome mined = trial().param("restarts", 3).mine(tableOf(points));
        assertThat(mined.warnings()).singleElement().asString().contains("was used");
        assertThat(numbers(mined, "clusters", "size")).containsExactly(50, 50, 50);
        assertThat(trial().param("restarts", 3)
                        .param("fuzziness", 2)
                        .mine(tableOf(points))
                        .warnings())
                .singleElement()
                .asString()
                .contains("coincide at fuzziness=2");
    }

    /** The figures are those of cmeans in R's e1071 1.7. */
    @Test
    void theObjectiveIsThatOfR() {
        Outcome iris = trial().param("scale", "none").mine(Samples.referenceData("iris"));
        assertThat(figure(iris, "objective")).isCloseTo(60.575955501, within(1e-7));
        assertThat(figure(iris, "partition_coefficient")).isCloseTo(0.7831956, within(1e-6));
        assertThat(figure(trial().param("k", 4).mine(Samples.referenceData("usarrests-z")), "objective"))
                .isCloseTo(34.206589819, within(1e-7));
    }
}
