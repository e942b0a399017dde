package org.polymine.plugin.extract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.polymine.api.Table;
import org.polymine.kernels.features.Answers;
import org.polymine.kernels.text.Prose;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

class ExtractTest extends ConformanceKit {
    @Override
    protected Optional<Table> specimen(int rows) {
        return Optional.of(Prose.themed(rows / 8));
    }

    @Override
    protected int manyRows() {
        return 1200;
    }

    private List<Object> extracted(String parameter, String value, String column, String... texts) {
        Trial trial = trial().param(parameter, value);
        return Answers.scores(trial, trial.mine(Prose.of("nothing")), Prose.of(texts)).stream()
                .map(row -> row.get(column))
                .toList();
    }

    @Test
    void keepsWhatAGroupMatchesEvenIfTrainingNeverSawIt() {
        assertThat(extracted("patterns", "order = order #(\\d+)", "order", "ORDER #007, order #8", "none", null))
                .containsExactly("007", null, null);
        assertThat(extracted("patterns", "email\r\nn:count = \\d+", "n", "1 22 333", ""))
                .containsExactly(3L, 0L);
        assertThat(extracted("patterns", "money:number", "money", "for $1,250.50.", "3 EUR"))
                .containsExactly(1250.5, 3.0);
        assertThatThrownBy(() -> extracted("patterns", "money:number", "money", "3,50 EUR"))
                .hasMessageContaining("matched '3,50 EUR'");
    }

    @Test
    void knowsTheUsualPatterns() {
        assertThat(Answers.part(
                                trial().mine(
                                                Prose.of(
                                                        "On 2024-03-15 ann.lee@mail.example paid £9.99 (see www.shop.example/a?b=1). Call +44 20 7946 0000.")),
                                "rows")
                        .get(0))
                .containsAllEntriesOf(Map.of(
                        "date",
                        "2024-03-15",
                        "email",
                        "ann.lee@mail.example",
                        "money",
                        "£9.99",
                        "url",
                        "www.shop.example/a?b=1",
                        "phone",
                        "+44 20 7946 0000"));
    }

    @Test
    void findsTheLongestWholeEntryUnderItsFirstSpelling() {
        assertThat(extracted(
                        "dictionary",
                        "city:all = New York|NYC, York\ncity:all = 北京; 서울",
                        "city",
                        "new \n york, nyc, YORK and Yorkshire",
                        "我在北京工作",
                        "서울에서",
                        "newyork"))
                .containsExactly("New York | New York | York", "北京", "서울", null);
        assertThat(extracted("dictionary", "C++, C", "entry", "in c++.", "in c", "cat"))
                .containsExactly("C++", "C", null);
    }

    @Test
    void explainsAPatternThatCannotBeReadOrFinished() {
        assertThatThrownBy(() -> extracted("patterns", "x = (a", "x", "a")).hasMessageContaining("Unclosed group");
        assertThatThrownBy(() -> extracted("patterns", "x = (.*a){20}b", "x", "a".repeat(60)))
                .hasMessageContainingAll("too many ways", "begins 'aaa");
        assertThatThrownBy(() -> extracted("patterns", "x = (ab|a)+c", "x", "a".repeat(200_000)))
                .hasMessageContaining("repeats a group too many times");
    }
}
