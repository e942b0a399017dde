package org.polymine.plugin.topics;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.kernels.features.Answers;
import org.polymine.kernels.text.Prose;
import org.polymine.testkit.ConformanceKit;

class TopicsTest extends ConformanceKit {
    @Override
    protected Optional<Table> specimen(int rows) {
        return Optional.of(Prose.themed(Math.min(rows, 120)));
    }

    @Override
    protected int manyRows() {
        return 1200;
    }

    @Test
    void findsPlantedTopicsAndTheirTexts() {
        for (int seed = 1; seed <= 3; seed++) {
            Outcome mined = trial().seed(seed).param("k", 4).param("terms", 8).mine(Prose.themed(200));
            Map<Object, Set<Object>> terms = Answers.part(mined, "terms").stream()
                    .collect(groupingBy(row -> row.get("topic"), Collectors.mapping(row -> row.get("term"), toSet())));
            List<Map<String, Object>> texts = Answers.part(mined, "texts");
            assertThat(IntStream.range(0, 200)
                            .filter(row -> terms.get(texts.get(row).get("topic"))
                                    .equals(Set.copyOf(Prose.THEMES.get(row % 4))))
                            .count())
                    .isGreaterThan(195);
            assertThat(Arrays.stream(Answers.numbers(Answers.part(mined, "topics"), "share"))
                            .sum())
                    .isCloseTo(1, within(1e-12));
        }
    }

    @Test
    void readsSparseColumnsOfTermsInPlaceOfTheText() {
        Table terms = new Table(
                Schema.of(Stream.of("note:rain", "note:cloud", "note:loan")
                        .map(name -> Field.of(name, FieldType.NUMERIC))
                        .toArray(Field[]::new)),
                Stream.of(new int[] {0, 1, 2}, new int[] {0, 1, 2}, new int[] {3, 4})
                        .map(rows -> Column.Numeric.sparse(
                                6,
                                rows,
                                Arrays.stream(rows).mapToDouble(row -> 1).toArray()))
                        .toList());
        Outcome mined = trial().param("k", 2).mine(terms);
        assertThat(Answers.part(mined, "texts"))
                .extracting(row -> row.get("topic"))
                .containsExactly(1L, 1L, 1L, 2L, 2L, null);
        assertThat(Answers.part(mined, "topics").get(1)).containsEntry("label", "2: loan");
    }
}
