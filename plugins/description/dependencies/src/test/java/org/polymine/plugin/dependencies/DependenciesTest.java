package org.polymine.plugin.dependencies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.polymine.kernels.description.Invented.rows;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.polymine.api.FieldType;
import org.polymine.api.Result;
import org.polymine.kernels.description.Invented;
import org.polymine.testkit.ConformanceKit;

class DependenciesTest extends ConformanceKit {
    @Override
    protected int manyRows() {
        return 800;
    }

    private static List<String> links(Result result, String part) {
        return rows(result, part).stream()
                .map(link ->
                        link.get("from") + " > " + link.get("to") + ": " + link.getOrDefault("via", link.get("kind")))
                .toList();
    }

    @Test
    void findsFunctionalDependenciesAndSetsTransitiveOnesApart() {
        Invented data = new Invented(2000, 1).noise(1);
        int[] stores = data.random().ints(2000, 0, 240).toArray();
        data.whole("store", FieldType.WHOLE, row -> stores[row] * 7919L % 1009)
                .category("city", row -> row == 5 ? null : "c" + stores[row] / 4)
                .category("region", row -> "r" + stores[row] / 80)
                .category("manager", row -> "m" + (row < 3 ? 99 : stores[row] % 79));

        Result result = trial().run(data.table());

        assertThat(links(result, "dependencies"))
                .contains(
                        "store > city: functional", "city > region: functional", "store > manager: nearly functional");
        assertThat(links(result, "indirect")).contains("store > region: city");
        assertThat(rows(result, "dependencies"))
                .filteredOn(link -> link.get("kind").equals("nearly functional"))
                .extracting(link -> link.get("exceptions"))
                .containsExactly(3L);
    }

    @Test
    void findsWhatOnlyTwoColumnsTogetherDetermine() {
        Invented data = new Invented(300, 2).noise(1).even("a", 2).even("b", 2);
        data.category("same", row -> String.valueOf(data.has(row, "a0") == data.has(row, "b0")));
        assertThat(links(trial().run(data.table()), "dependencies"))
                .containsExactlyInAnyOrder(
                        "a + b > same: functional", "a + same > b: functional", "b + same > a: functional");
    }

    @Test
    void keepsTheDirectLinksOfAChain() {
        Invented data = new Invented(3000, 3).noise(1);
        data.number("a", row -> data.random().nextGaussian());
        data.number("b", row -> data.value("a", row) + data.random().nextGaussian());
        data.number("c", row -> Math.exp(data.value("b", row) + data.random().nextGaussian()));

        Result result = trial().run(data.table());

        assertThat(rows(result, "dependencies"))
                .extracting(link -> Set.of(link.get("from"), link.get("to")))
                .containsExactlyInAnyOrder(Set.of("a", "b"), Set.of("b", "c"));
        assertThat(rows(result, "indirect")).extracting(link -> link.get("via")).containsExactly("b");
    }

    @Test
    void givesAnEffectToTheLevelThatHasIt() {
        for (int seed = 0; seed < 10; seed++) {
            Invented data = new Invented(600, seed).even("city", 40);
            data.category("region", row -> data.label("city", row).compareTo("city3") < 0 ? "east" : "west");
            data.category(
                    "wet",
                    row -> String.valueOf(data.random().nextInt(4)
                            < (data.label("region", row).equals("east") ? 1 : 3)));
            assertThat(rows(trial().run(data.table()), "indirect"))
                    .extracting(link -> link.get("via"))
                    .containsExactly("region");
        }
    }

    @Test
    void reportsNothingOnNoise() {
        for (int rows : List.of(12, 200, 3000)) {
            assertThat(rows(trial().run(new Invented(rows, 4).noise(3).table()), "dependencies"))
                    .isEmpty();
        }
    }
}
