package org.polymine.plugin.c45;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.api.Tree;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

/** Against Weka's J48, and a textbook. */
class ReferenceTreesTest {
    /**
     * J48 will not split between values that are 1e-5 apart, as some of glass's RI are, so its tree depends on the unit.
     * With RI multiplied by 1,000, it gives this leaf for one subtree, and these leaves, nodes and right rows.
     */
    private static final String GLASS_LEAF = "|   |   |   Si > 72.49: build wind non-float (39.0/6.0)";

    private static final List<String> GLASS_FIGURES = List.of("26", "51", "201");

    @Test
    void hasTheSizeAndAccuracyOfJ48PrunedAndUnpruned() throws IOException {
        List<String> lines = Files.readAllLines(SharedFiles.path("reference/j48.tsv"));
        assertThat(lines).hasSizeGreaterThan(30);
        for (String line : lines.subList(1, lines.size())) {
            List<String> row = List.of(line.split("\t"));
            try (Trial trial = new Trial(new C45()).param("prune", !row.get(1).contains("-U"))) {
                Map<String, Number> summary = trial.mine(read(row.get(0))).summary();
                long right = Math.round(summary.get("training_accuracy").doubleValue() * Long.parseLong(row.get(2)));
                assertThat(List.of("" + summary.get("leaves"), "" + summary.get("nodes"), "" + right))
                        .as(line)
                        .isEqualTo(row.get(0).equals("glass") ? GLASS_FIGURES : row.subList(3, 6));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "breast-cancer",
                "contact-lenses",
                "credit-g",
                "hypothyroid",
                "ionosphere",
                "iris",
                "labor",
                "segment",
                "soybean",
                "vote",
                "weather.nominal",
                "weather.numeric"
            })
    void growsTheTreeOfJ48(String name) throws IOException {
        assertThat(grown(name)).containsExactlyElementsOf(printedByJ48(name));
    }

    @Test
    void growsTheGlassTreeOfJ48ButForItsToleranceOnValues() throws IOException {
        List<String> expected = new ArrayList<>(printedByJ48("glass"));
        int subtree = expected.indexOf("|   |   |   Si > 72.49");
        expected.subList(subtree + 1, expected.indexOf("Ba > 0.27")).clear();
        expected.set(subtree, GLASS_LEAF);
        assertThat(grown("glass")).containsExactlyElementsOf(expected);
    }

    /** The midpoint is 0.561, which J48 misses by rounding; with pedi in thousandths, it takes 561 too. */
    @Test
    void growsTheDiabetesTreeOfJ48ButForOneRoundedMidpoint() throws IOException {
        assertThat(grown("diabetes"))
                .containsExactlyElementsOf(printedByJ48("diabetes").stream()
                        .map(line ->
                                line.replace("pedi <= 0.56:", "pedi <= 0.561:").replace("pedi > 0.56", "pedi > 0.561"))
                        .toList());
    }

    @Test
    void solvesTheTextbookExample() {
        try (Trial trial = new Trial(new C45())
                .role("id", Role.IGNORE)
                .role("age_raw", Role.IGNORE)
                .role("buys_computer", Role.TARGET)) {
            Table rows = Trial.read(SharedFiles.path("examples/buys_computer.csv"));
            assertThat(TreeText.lines(trial.run(rows).find(Tree.class).orElseThrow()))
                    .containsExactlyInAnyOrder(
                            "age = <=30",
                            "|   student = No: No (3.0)",
                            "|   student = Yes: Yes (2.0)",
                            "age = 31..40: Yes (4.0)",
                            "age = >40",
                            "|   credit_rating = Excellent: No (2.0)",
                            "|   credit_rating = Fair: Yes (3.0)");
        }
    }

    private static List<String> grown(String name) {
        try (Trial trial = new Trial(new C45())) {
            return TreeText.lines(trial.run(read(name)).find(Tree.class).orElseThrow());
        }
    }

    private static List<String> printedByJ48(String name) throws IOException {
        return Files.readAllLines(SharedFiles.path("reference/j48-trees/" + name + ".txt")).stream()
                .skip(3)
                .takeWhile(line -> !line.isBlank())
                .toList();
    }

    private static Table read(String name) {
        return Trial.read(SharedFiles.path("data/uci/" + name + ".arff"));
    }
}
