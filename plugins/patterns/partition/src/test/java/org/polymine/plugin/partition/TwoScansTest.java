package org.polymine.plugin.partition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.polymine.kernels.patterns.Findings.baskets;
import static org.polymine.kernels.patterns.Findings.many;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Baskets;
import org.polymine.api.Dataset;
import org.polymine.api.RefusedException;
import org.polymine.api.Result;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.kernels.patterns.Findings;
import org.polymine.kernels.patterns.PatternParams;
import org.polymine.testkit.Trial;

class TwoScansTest {
    private static List<String> randomRows(int count) {
        Random random = new Random(1);
        return Stream.generate(() -> random.doubles(6)
                        .mapToObj(draw -> "p" + (int) (40 * draw * draw))
                        .distinct()
                        .collect(Collectors.joining(" ")))
                .limit(count)
                .collect(Collectors.toList());
    }

    private static List<String> lines(Partition miner, Table baskets, Map<String, String> settings) {
        try (Trial trial = new Trial(miner)) {
            settings.forEach(trial::param);
            Result result = trial.run(baskets);
            return Stream.concat(Findings.itemsetLines(result).stream(), Findings.ruleLines(result).stream())
                    .toList();
        }
    }

    @Test
    void theSizeOfAPartitionChangesNeitherTheAnswerNorItsOrder() {
        Table baskets = baskets(randomRows(2000).toArray(String[]::new));
        for (Map<String, String> settings : List.of(
                Map.of("min-confidence", "0.2"),
                Map.of("min-confidence", "0.2", "kind", "maximal", "require-right", "p1,p2"))) {
            List<String> whole = lines(new Partition(), baskets, settings);
            assertThat(whole).hasSizeGreaterThan(100);
            assertThat(lines(new Partition(4000), baskets, settings)).isEqualTo(whole);
            assertThat(lines(new Partition(1), baskets, settings)).isEqualTo(whole);
        }
    }

    /** In a partition of their own, the long baskets would make 2^40 candidates. */
    @ParameterizedTest
    @ValueSource(ints = {1, 64})
    void longBasketsTogetherOrAtAPeriodAreSpreadOverThePartitions(int period) {
        List<String> rows = randomRows(6401);
        for (int i = 0; i < 64; i++) {
            rows.set(rows.size() - 1 - i * period, many(40));
        }
        Table baskets = baskets(rows.toArray(String[]::new));
        Map<String, String> settings = Map.of("min-support", "0.03");
        assertThat(lines(new Partition(5000), baskets, settings))
                .anyMatch(line -> line.startsWith("p39 "))
                .isEqualTo(lines(new Partition(), baskets, settings));
    }

    @Test
    void refusesCandidatesThatExplodeAndSaysWhatToChange() {
        Table baskets = baskets(many(40), many(40), many(40), "p0");
        assertThatThrownBy(() -> lines(new Partition(1), baskets, Map.of("min-count", "3")))
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll("frequent in some partition", "min-count", "fp-growth");
    }

    @Test
    void readsItsInputOnceAndInBatches() {
        Table table = baskets("a b", "a b", "a", "b", "a b");
        AtomicInteger scans = new AtomicInteger();
        Dataset rows = new Dataset() {
            @Override
            public Schema schema() {
                return table.schema();
            }

            @Override
            public long rowCount() {
                return table.rows();
            }

            @Override
            public void forEachBatch(Consumer<Table> action) {
                scans.incrementAndGet();
                action.accept(table.select(new int[] {0, 1, 2}));
                action.accept(table.select(new int[] {3, 4}));
            }
        };
        PatternParams params = new PatternParams(
                new BigDecimal("0.6"),
                null,
                BigDecimal.ONE,
                null,
                null,
                PatternParams.Kind.FREQUENT,
                false,
                null,
                PatternParams.Measure.SUPPORT,
                null,
                null,
                null,
                null,
                null,
                null,
                100);
        Partition miner = new Partition(2);
        try (Trial trial = new Trial(miner)) {
            assertThat(Findings.itemsetLines(miner.mine(Baskets.of(rows), params, trial.context())))
                    .containsExactly("a 4", "a,b 3", "b 4");
        }
        assertThat(scans).hasValue(1);
    }
}
