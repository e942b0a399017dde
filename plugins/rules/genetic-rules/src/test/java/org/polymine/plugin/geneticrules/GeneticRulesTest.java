package org.polymine.plugin.geneticrules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.kernels.bins.Bins;
import org.polymine.kernels.rules.Levels;
import org.polymine.kernels.rules.TrainingRows;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

class GeneticRulesTest extends ConformanceKit {
    private static final List<String> LETTERS = List.of("a", "b", "c", "d");

    @Override
    protected Map<String, String> params() {
        return Map.of("population", "20", "generations", "8", "max-rules", "8");
    }

    @Override
    protected int manyRows() {
        return 1_000;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void learnsAPlantedConceptThatNoSingleTestReveals(int seed) {
        try (Trial trial = new Trial(new GeneticRules()).seed(seed)) {
            Table fresh = planted(seed + 100);
            List<Map<String, Object>> rows = Trial.rows(
                    trial.apply(trial.mine(planted(seed)), fresh).part("rows").table());
            assertThat(rows)
                    .hasSize(600)
                    .allMatch(row -> row.get("prediction").equals(row.get("y"))
                            && row.get("p_unused").equals(0.0));
        }
    }

    @Test
    void breedsTheRuleThatTryingAllOfThemFinds() {
        TrainingRows data = new TrainingRows(planted(1));
        BitSet all = new BitSet();
        all.set(0, data.size());
        try (Trial trial = new Trial(new GeneticRules())) {
            List<Locus> loci =
                    Levels.of(data, (type, values) -> Bins.ofEqualWeight(type, values, 6), trial.context()).stream()
                            .limit(2)
                            .map(levels -> new Locus(data, levels))
                            .toList();
            Fitness fitness = new Fitness(data, loci, all);
            double best = -1;
            for (long labels = 0; labels < 15; labels++) {
                for (int low = 0; low < 6; low++) {
                    for (int high = low; high < (low == 0 ? 6 : 7); high++) {
                        BitSet run = new BitSet();
                        run.set(low, high);
                        best = Math.max(
                                best,
                                fitness.of(Genome.BLANK
                                                .with(0, BitSet.valueOf(new long[] {labels}))
                                                .with(1, run))
                                        .fitness());
                    }
                }
            }
            Evolution evolution =
                    new Evolution(loci, fitness, all, new GeneticRules.Params(60, 40, 0.6, 0.7, 1), new Random(1));
            assertThat(evolution.fittest(trial.context()).fitness())
                    .isPositive()
                    .isEqualTo(best);
        }
    }

    @Test
    void followsItsSeed() {
        Table iris = Trial.read(SharedFiles.path("data/uci/iris.arff"));
        assertThat(trial().seed(5).mine(iris).model())
                .isEqualTo(trial().seed(5).mine(iris).model())
                .isNotEqualTo(trial().seed(6).mine(iris).model());
    }

    /** The class is whether exactly one of "the letter is a or c" and "the size is over 2" holds. */
    private static Table planted(int seed) {
        Random random = new Random(seed);
        int[] letters = random.ints(600, 0, 4).toArray();
        long[] sizes = random.longs(600, 0, 6).toArray();
        return new Table(
                Schema.of(
                        Field.nominal("letter", LETTERS),
                        Field.of("size", FieldType.WHOLE),
                        Field.of("noise", FieldType.NUMERIC),
                        Field.nominal("y", List.of("no", "yes", "unused")).withRole(Role.TARGET)),
                List.of(
                        new Column.Nominal(letters),
                        new Column.Whole(sizes),
                        new Column.Numeric(random.doubles(600).toArray()),
                        new Column.Nominal(IntStream.range(0, 600)
                                .map(row -> (letters[row] % 2 == 0) != (sizes[row] > 2) ? 1 : 0)
                                .toArray())));
    }
}
