package org.polymine.plugin.subgroups;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.polymine.kernels.description.Invented.column;
import static org.polymine.kernels.description.Invented.rows;

import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.FieldType;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.kernels.description.Invented;
import org.polymine.testkit.ConformanceKit;

class SubgroupsTest extends ConformanceKit {
    @Override
    protected int manyRows() {
        return 800;
    }

    @Test
    void findsTwoPlantedSubgroupsAndCountsNoRowTwice() {
        Invented data = new Invented(4000, 1).noise(1).even("region", 4).even("plan", 3);
        data.whole("age", FieldType.WHOLE, row -> 18 + data.random().nextInt(60));
        IntPredicate first = row -> data.has(row, "region0") && data.value("age", row) > 60;
        IntPredicate second = row -> data.has(row, "plan1", "region2");
        data.category(
                        "churn",
                        row -> data.random().nextDouble() < (first.test(row) ? 0.9 : second.test(row) ? 0.4 : 0.1)
                                ? "yes"
                                : "no")
                .as(Role.TARGET);

        Result result = trial().run(data.table());

        assertThat(column(result, "subgroups", "description"))
                .containsExactly("region is region0 and age is 61 or more", "region is region2 and plan is plan1");
        assertThat(column(result, "subgroups", "rows"))
                .containsExactly(
                        IntStream.range(0, 4000).filter(first).count(),
                        IntStream.range(0, 4000).filter(second).count());
    }

    @Test
    void givesOverlappingRowsToTheEarlierSubgroup() {
        Invented data = new Invented(2000, 2).even("a", 5).even("b", 5);
        data.number(
                        "cost",
                        row -> Math.exp(
                                data.random().nextGaussian() + (data.has(row, "a0") ? 4 : data.has(row, "b0") ? 1 : 0)))
                .as(Role.TARGET);

        List<Map<String, Object>> found = rows(trial().run(data.table()), "subgroups");

        assertThat(found)
                .extracting(row -> row.get("description"))
                .containsExactly("a is a0", "b is b0, outside subgroup 1");
        assertThat(found.get(1).get("rows"))
                .isEqualTo(IntStream.range(0, 2000)
                        .filter(row -> data.has(row, "b0") && !data.has(row, "a0"))
                        .count());
        assertThat((String) found.get(1).get("sentence")).contains("that no earlier subgroup has", "cost is higher");
    }

    @Test
    void reportsNothingOnNoise() {
        Table noise = new Invented(500, 3).noise(2).table();
        for (String target : List.of("heavy0", "zeros0", "flag0", "even0")) {
            Result result = trial().role(target, Role.TARGET).run(noise);
            assertThat(rows(result, "subgroups")).as(target).isEmpty();
            assertThat(result.warnings()).anyMatch(warning -> warning.startsWith("Nothing notable"));
        }
    }

    /** SciPy's hypergeom.sf(29, 1000, 100, 120), for two sides and for two categories or a gap. */
    @Test
    void correctsFishersTestForTheSearch() {
        Table table = new Invented(1000, 1)
                .category("group", row -> row < 120 ? "in" : "out")
                .category("hit", row -> row < 30 || row >= 930 ? "yes" : "no")
                .as(Role.TARGET)
                .table();
        Map<String, Object> found = rows(trial().run(table), "subgroups").get(0);
        assertThat((Double) found.get("corrected_p")).isCloseTo(6 * Math.exp(-15.293315780985498), within(1e-14));
        assertThat(found.get("sentence"))
                .isEqualTo(
                        "Where group is in (120 rows, 12% of all), hit is yes in 25%, against 8% of the other rows.");
    }

    /** Half the fall in deviance of statsmodels' binomial GLM. */
    @Test
    void testsRanksByTheLikelihoodRatio() {
        assertThat(new RankTest(new double[] {0, 0.3, 0.6, 1}, new int[] {50, 30, 15, 5}).evidence(22, 10))
                .isCloseTo(8.469080340820984, within(1e-7));
    }
}
