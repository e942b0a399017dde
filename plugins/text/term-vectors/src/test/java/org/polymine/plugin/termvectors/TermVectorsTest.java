package org.polymine.plugin.termvectors;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.RefusedException;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.features.Answers;
import org.polymine.kernels.text.Prose;
import org.polymine.plugin.naivebayes.NaiveBayes;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

class TermVectorsTest extends ConformanceKit {
    @Override
    protected Optional<Table> specimen(int rows) {
        return Optional.of(Prose.themed(rows == manyRows() ? rows : rows / 8));
    }

    @Override
    protected int manyRows() {
        return 1200;
    }

    private static List<Object> terms(Trial trial, String... texts) {
        return Answers.part(trial.mine(Prose.of(texts)), "terms").stream()
                .map(row -> row.get("term"))
                .toList();
    }

    @Test
    void countsWordsInAnyCaseAndPassesOverUnseenOnes() {
        Trial trial = trial();
        Outcome mined = trial.mine(Prose.of("Caf\u00e9, CAFE\u0301 2go!", "tea"));
        assertThat(Answers.scores(trial, mined, Prose.of("caf\u00e9 au lait, caf\u00e9", null)))
                .extracting(
                        row -> List.of(row.get("text:caf\u00e9"), row.get("text:2go"), row.get("text:tea"), row.size()))
                .containsExactly(List.of(2.0, 0.0, 0.0, 4), List.of(0.0, 0.0, 0.0, 4));
    }

    @Test
    void weighsByRarityToTheLengthOne() {
        Trial trial = trial().param("weighting", "tf-idf");
        Map<String, Object> row = Answers.scores(trial, trial.mine(Prose.of("a a b", "a", "a c")), Prose.of("a b a"))
                .get(0);
        double rare = 1 + Math.log(4.0 / 2);
        assertThat((Double) row.get("text:a")).isCloseTo(2 / Math.hypot(2, rare), within(1e-15));
        assertThat((Double) row.get("text:b")).isCloseTo(rare / Math.hypot(2, rare), within(1e-15));
    }

    @Test
    void splitsChineseAndKoreanIntoWordsByItself() {
        assertThat(terms(trial(), "我们喜欢音乐, OK", "학교에서 친구를 만났다"))
                .contains("我们", "喜欢", "音乐", "ok", "학교", "친구")
                .doesNotContain("欢音", "에서");
    }

    @Test
    void stemsAndDropsStopWordsInALanguage() {
        assertThat(terms(
                        trial().param("language", "english")
                                .param("stop-words", "Dogs")
                                .param("ngrams", 2),
                        "The dog is running races"))
                .containsExactly("race", "run", "run race");
    }

    @Test
    void keepsTheTermsInTheMostRowsWithinBounds() {
        assertThat(terms(
                        trial().param("min-rows", 2).param("max-share", 0.75).param("max-terms", 2),
                        "a b c d",
                        "a b c d",
                        "a d e e",
                        "a"))
                .containsExactly("d", "b");
    }

    /** The later lines are read as a file of their own, whose short first text must not pass for a header. */
    @Test
    void feedsNaiveBayesAsInTheReference(@TempDir Path folder) throws IOException {
        List<String> lines = Files.readAllLines(SharedFiles.path("data/text/sms-spam.tsv"));
        Table training = Trial.read(Files.write(folder.resolve("training.tsv"), lines.subList(0, 4000)));
        Table test = Trial.read(Files.write(folder.resolve("test.tsv"), lines.subList(4000, lines.size())));
        try (Trial trial = new Trial(new NaiveBayes())
                .role("column 1", Role.TARGET)
                .prepare(new TermVectors(), Map.of("pattern", "[a-z0-9]+"))) {
            Outcome mined = trial.mine(training);
            Map<String, Long> found = Answers.scores(trial, mined, test).stream()
                    .collect(groupingBy(
                            row -> row.get("column 1") + "_as_" + row.get("prediction"),
                            HashMap::new,
                            Collectors.counting()));
            found.put("vocabulary", (long)
                    mined.requireModel().derivations().get(0).outputs().size());
            assertThat(Trial.rows(Answers.shared("reference/sms-naive-bayes.tsv"))
                            .get(0))
                    .containsAllEntriesOf(found);
            assertThat(found).hasSize(5);
        }
    }

    /** A method of clustering that only keeps what it was given. */
    private record Spy(List<Table> given) implements Algorithm<Spy.Params> {
        record Params() {}

        @Override
        public Descriptor descriptor() {
            return new Descriptor(
                    "spy",
                    "Spy",
                    "Keeps its input.",
                    MiningFunction.CLUSTERING,
                    Set.of(Capability.NUMERIC_INPUTS),
                    "None");
        }

        @Override
        public Class<Params> parameterType() {
            return Params.class;
        }

        @Override
        public Result run(Table input, Params params, Context context) {
            given.add(input);
            throw new RefusedException("Seen");
        }
    }

    @Test
    void evensOutLengthsAndDampsRepeatsForClustersByDefault() {
        Spy method = new Spy(new ArrayList<>());
        try (Trial trial = new Trial(method).prepare(new TermVectors())) {
            assertThatThrownBy(() -> trial.mine(Prose.of("a a b", "a", "a c"))).hasMessageContaining("Seen");
        }
        double common = (1 + Math.log(2)) * Math.log(4.0 / 3);
        assertThat(method.given().get(0).quantity("text:a").toDoubles())
                .containsExactly(
                        new double[] {
                            common / Math.hypot(common, Math.log(4)),
                            1,
                            Math.log(4.0 / 3) / Math.hypot(Math.log(4.0 / 3), Math.log(4))
                        },
                        within(1e-15));
    }
}
