package org.polymine.plugin.ripper;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Ints;
import org.polymine.api.Role;
import org.polymine.api.RuleSet;
import org.polymine.api.RuleSet.Among;
import org.polymine.api.RuleSet.Compare;
import org.polymine.api.RuleSet.Condition;
import org.polymine.api.RuleSet.Operator;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.evaluate.Validation;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.rules.TrainingRows;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

class RipperTest extends ConformanceKit {
    private static final Field CLASS =
            Field.nominal("y", List.of("no", "yes", "unused")).withRole(Role.TARGET);
    private static final List<String> LETTERS = List.of("a", "b", "c", "d");

    @Override
    protected int manyRows() {
        return 8_000;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void recoversPlantedRulesThroughNoise(int seed) {
        Random random = new Random(seed);
        int[] first = random.ints(1500, 0, 4).toArray();
        int[] second = random.ints(1500, 0, 4).toArray();
        long[] size = random.longs(1500, 0, 10).toArray();
        int[] classes = IntStream.range(0, 1500)
                .map(row -> ((first[row] == 0 && size[row] > 4) || (first[row] == 1 && second[row] == 2))
                                != (random.nextInt(25) == 0)
                        ? 1
                        : 0)
                .toArray();
        Table table = new Table(
                Schema.of(
                        Field.nominal("p", LETTERS),
                        Field.nominal("q", LETTERS),
                        Field.of("size", FieldType.WHOLE),
                        Field.of("noise", FieldType.NUMERIC),
                        CLASS),
                List.of(
                        new Column.Nominal(first),
                        new Column.Nominal(second),
                        new Column.Whole(size),
                        new Column.Numeric(random.doubles(1500).toArray()),
                        new Column.Nominal(classes)));
        RuleSet model = trial().run(table).find(RuleSet.class).orElseThrow();
        assertThat(model.rules())
                .extracting(rule -> Set.copyOf(rule.conditions()))
                .containsExactlyInAnyOrder(
                        Set.of(new Among(0, Ints.of(0)), new Compare(2, Operator.MORE, 4)),
                        Set.of(new Among(0, Ints.of(1)), new Among(1, Ints.of(2))));
        assertThat(model.rules())
                .allMatch(rule -> rule.votes().get(1) > 0.9 && rule.votes().get(2) == 0);
    }

    @Test
    void findsNoRuleInNoise() {
        Random random = new Random(1);
        Table table = new Table(
                Schema.of(Field.of("x", FieldType.NUMERIC), CLASS),
                List.of(
                        new Column.Numeric(random.doubles(600).toArray()),
                        new Column.Nominal(IntStream.range(0, 600)
                                .map(row -> random.nextInt(4) / 3)
                                .toArray())));
        assertThat(trial().mine(table).warnings()).singleElement().asString().contains("There are no rules");
    }

    @Test
    void learnsFromATableOfCounts() {
        Table counts = new Table(
                        Schema.of(Field.nominal("p", LETTERS), CLASS),
                        List.of(new Column.Nominal(0, 0, 1, 1), new Column.Nominal(0, 1, 0, 1)))
                .withWeights(new double[] {900, 20, 30, 270});
        assertThat(Trial.rows(trial().mine(counts).part("rules").table()))
                .extracting(row -> List.copyOf(row.values()).subList(0, 4))
                .containsExactly(
                        List.of("R1", "p = b", "yes", 300.0), List.of("otherwise", "no rule fires", "no", 920.0));
    }

    @Test
    void offersTheBestOfAllThresholds() {
        Attribute.Gain gain = (positive, negative) -> positive - negative;
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed);
            double[] values = random.ints(20, 0, 9)
                    .mapToDouble(value -> value == 8 ? Double.NaN : value)
                    .toArray();
            double[] signed = random.ints(20, -3, 4).asDoubleStream().toArray();
            TrainingRows data = new TrainingRows(new Table(
                    Schema.of(Field.of("x", FieldType.NUMERIC), CLASS),
                    List.of(new Column.Numeric(values), new Column.Nominal(new int[20]))));
            ToDoubleFunction<Condition> worth = test -> Arrays.stream(data.matching(data.all(), List.of(test)))
                    .mapToDouble(row -> signed[row])
                    .sum();
            double best = Arrays.stream(values)
                    .filter(value -> Arrays.stream(values).anyMatch(other -> other > value))
                    .flatMap(value -> Stream.of(Operator.AT_MOST, Operator.MORE)
                            .mapToDouble(side -> worth.applyAsDouble(new Compare(0, side, value))))
                    .reduce(0, Math::max);
            assertThat(new Attribute(data, 0)
                            .bestTest(data.all(), signed, gain)
                            .map(offer -> worth.applyAsDouble(offer.condition()))
                            .orElse(0.0))
                    .isEqualTo(best);
        }
    }

    /** JRip has 95.75% here. */
    @Test
    void isAsGoodAsTheReferenceOnTheVotes() {
        Outcome outcome = trial().evaluate(
                        Trial.read(SharedFiles.path("data/uci/vote.arff")), new Validation.CrossValidation(10, 1));
        assertThat(outcome.summary().get("accuracy").doubleValue()).isGreaterThan(0.9475);
    }
}
