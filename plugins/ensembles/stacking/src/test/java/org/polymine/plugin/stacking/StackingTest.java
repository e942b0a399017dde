package org.polymine.plugin.stacking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Algorithm;
import org.polymine.api.Column;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.features.Answers;
import org.polymine.kernels.members.Unweighted;
import org.polymine.plugin.cart.Cart;
import org.polymine.plugin.knn.Knn;
import org.polymine.plugin.linearregression.LinearRegression;
import org.polymine.plugin.logisticregression.LogisticRegression;
import org.polymine.plugin.svm.Svm;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

class StackingTest extends ConformanceKit {
    @Override
    protected Map<String, String> params() {
        return Map.of("members", "cart max-depth=2 prune=false, knn", "folds", "2");
    }

    @Override
    protected List<Algorithm<?>> companions() {
        return List.of(
                new Cart(),
                new Knn(),
                new Svm(),
                new LinearRegression(),
                new LogisticRegression(),
                new Unweighted<>(new Cart()));
    }

    @Override
    protected int manyRows() {
        return 600;
    }

    /** One neighbour is perfect on its own training rows, so a combiner that saw those outputs would trust it alone. */
    @Test
    void doesNotTrustAMemberThatOnlyRemembers() {
        Random random = new Random(1);
        Column.Numeric x = Answers.numeric(800, row -> random.nextGaussian());
        Table all = Answers.table(x, Answers.numeric(800, row -> x.number(row) + random.nextGaussian()));
        Table train = all.select(IntStream.range(0, 400).toArray());
        Trial trial = trial().param("members", "knn k=1, linear-regression");
        assertThat(Answers.numbers(Answers.part(trial.mine(train), "held_out"), "held_out_rmse"))
                .containsExactly(new double[] {Math.sqrt(2), 1}, within(0.12));
        assertThat(Answers.merit(
                        trial, train, all.select(IntStream.range(400, 800).toArray())))
                .isLessThan(1.1);
    }

    @Test
    void followsTheMembersThatSuitTheDataByDefault() {
        try (Trial trial = new Trial(new Stacking())) {
            companions().forEach(trial::with);
            assertThat(Answers.merit(trial, Answers.disc(300), Answers.disc(400)))
                    .isGreaterThan(0.93);
            assertThat(Answers.merit(trial, Answers.wave(200), Answers.wave(100)))
                    .isLessThan(6);
        }
    }

    @Test
    void resamplesForMembersAndCombinersThatTakeNoWeights() {
        Table data = Answers.table(Answers.numeric(400, row -> 1), Answers.nominal(400, row -> row % 2))
                .withWeights(IntStream.range(0, 400)
                        .mapToDouble(row -> row % 2 == 0 ? 1 : 9)
                        .toArray());
        Outcome mined = trial().param("members", "unweighted")
                .param("class-combiner", "unweighted")
                .mine(data);
        assertThat(Answers.numbers(Answers.scores(trial(), mined, data), "p_c1")[0])
                .isCloseTo(0.9, within(0.05));
    }

    @Test
    void namesAMemberThatCannotDoTheTask() {
        assertThatThrownBy(
                        () -> trial().param("members", "knn, linear-regression").mine(Answers.disc(20)))
                .hasMessageContaining("linear-regression is a method of regression");
    }

    @Test
    void givesAnEmptyClassNothing() {
        Answers.assertEmptyClassIsImpossible(trial());
    }
}
