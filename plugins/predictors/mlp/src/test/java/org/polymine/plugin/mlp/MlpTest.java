package org.polymine.plugin.mlp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.features.Answers;
import org.polymine.kernels.features.Encoder;
import org.polymine.kernels.features.Terms;
import org.polymine.kernels.features.Training;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

class MlpTest extends ConformanceKit {
    @Override
    protected Map<String, String> params() {
        return Map.of("hidden", "6", "max-epochs", "12");
    }

    @Override
    protected int manyRows() {
        return 600;
    }

    private Trial full() {
        return trial().param("hidden", 24).param("max-epochs", 200);
    }

    @Test
    void backPropagationAgreesWithDifferences() {
        for (Table table : List.of(Answers.disc(5), Answers.wave(5))) {
            Context context = trial().context();
            Training data = new Training(table.withWeights(new double[] {1, 2, 3, 4, 5}));
            Lesson lesson =
                    new Lesson(data, new Encoder(new Terms(data, Terms.Coding.ALL_LABELS, 1, context)).design(context));
            Perceptron network = Perceptron.random(lesson.design.width(), 5, 2, lesson.outputs(), new Random(1));
            double[][][] gradient = network.zeros();
            double loss = network.learn(lesson, 3, gradient);
            assertThat(Arrays.stream(gradient[0][1]).map(Math::abs).sum()).isGreaterThan(0.01);
            for (int layer = 0; layer < gradient.length; layer++) {
                for (int source = 0; source < gradient[layer].length; source++) {
                    for (int unit = 0; unit < gradient[layer][source].length; unit++) {
                        Perceptron moved = new Perceptron(network.mapped(double[]::clone));
                        moved.weights[layer][source][unit] += 1e-7;
                        assertThat((lesson.loss(3, moved.forward(lesson.design, 3)) - loss) / 1e-7)
                                .isCloseTo(gradient[layer][source][unit], within(1e-5));
                    }
                }
            }
        }
    }

    @Test
    void learnsCurves() {
        assertThat(Answers.merit(full(), Answers.disc(400), Answers.disc(300))).isGreaterThan(0.95);
        assertThat(Answers.merit(full().param("layers", 2), Answers.wave(400), Answers.wave(100)))
                .isLessThan(8);
    }

    @Test
    void stopsEarlyAndRanksTheInputThatMatters() {
        Random random = new Random(1);
        Column[] columns = Stream.generate(() -> Answers.numeric(300, row -> random.nextGaussian()))
                .limit(11)
                .toArray(Column[]::new);
        columns[10] =
                Answers.nominal(300, row -> ((Column.Numeric) columns[4]).number(row) > random.nextGaussian() ? 1 : 0);
        Outcome fit = full().mine(Answers.table(columns));
        double[] losses = Answers.numbers(Answers.part(fit, "epochs"), "held_out_loss");
        int best = (int) Answers.figure(fit, "epochs");
        assertThat(losses).hasSize(best + 12);
        assertThat(losses[best - 1]).isCloseTo(Arrays.stream(losses).min().orElseThrow(), withinPercentage(0.1));
        assertThat(Answers.part(fit, "importance").get(0)).containsEntry("column", "x5");
    }

    @Test
    void givesAnEmptyClassNothing() {
        Answers.assertEmptyClassIsImpossible(full());
    }
}
