package org.polymine.kernels.patterns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.polymine.api.RefusedException;

class ItemListTest {
    private static final List<String> LABELS =
            List.of("Tea", "a*", "ab", "age=[20, 30)", "class=no", "class=yes", "cook's twine", "tea", "whole milk");

    private static List<String> read(String line) {
        return new ItemList(LABELS).read("bar", line).stream().map(LABELS::get).toList();
    }

    @Test
    void readsALineOfCsv() {
        assertThat(read(" \"age=[20, 30)\" , cook's twine,")).containsExactly("age=[20, 30)", "cook's twine");
        assertThat(read("age=[20, 30)")).containsExactly("age=[20, 30)");
        assertThat(read(" ")).isEmpty();
    }

    @Test
    void matchesExactlyOrElseInAnyCase() {
        assertThat(read("tea")).containsExactly("tea");
        assertThat(read("TEA")).containsExactly("Tea", "tea");
    }

    @Test
    void aStarMatchesAnyEndUnlessAnItemIsSpelledSo() {
        assertThat(read("Class=*")).containsExactly("class=no", "class=yes");
        assertThat(read("a*")).containsExactly("a*");
    }

    @Test
    void refusesAnUnknownNameWithTheNearest() {
        assertThatThrownBy(() -> read("tea, whole mlk"))
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll("bar names 'whole mlk'", "The nearest are 'whole milk'.");
        assertThatThrownBy(() -> read("zz*")).hasMessageContainingAll("'zz*'", "The items are 'Tea'");
    }
}
