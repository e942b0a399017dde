package org.polymine.kernels.description;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Table;

/** The figures are SciPy's. */
class StatisticsTest {
    private static final Contingency TABLE = new Contingency(new int[] {30, 10, 5, 12, 25, 8, 6, 9, 20}, 3);

    @Test
    void tailsMatchEvenWhereADoubleWouldUnderflow() {
        assertThat(Tails.chiSquared(30, 4)).isCloseTo(12.227411277760218, within(1e-9));
        assertThat(Tails.chiSquared(2500, 1)).isCloseTo(1254.13821395886, within(1e-5));
        assertThat(Tails.student(25, 7)).isCloseTo(6.459691864898844, within(1e-9));
        assertThat(Tails.atLeast(30, 120, 100, 1000)).isCloseTo(15.293315780985498, within(1e-9));
        assertThat(Tails.atLeast(3000, 5000, 10_000, 100_000)).isCloseTo(4156.190659744756, within(1e-6));
    }

    @Test
    void aTableGivesPearsonSpearmanAndKruskalWallis() {
        assertThat(TABLE.fit().pearson()).isCloseTo(41.22174122174121 * 124 / 125, within(1e-9));
        assertThat(TABLE.fit().likelihood()).isCloseTo(38.542324328005456, within(1e-9));
        assertThat(TABLE.association(true, true).trend()).isCloseTo(0.47667341530702084, within(1e-12));
        assertThat(TABLE.association(false, true).strength())
                .isCloseTo(Math.sqrt((28.180551757455376 - 2) / 124), within(1e-12));
    }

    @Test
    void blocksGiveTheMeasuresAsWorkedByHand() {
        Table table = new Invented(6, 1)
                .category("x", row -> "aaabbb".substring(row, row + 1))
                .category("y", row -> "pppqqp".substring(row, row + 1))
                .table();
        Blocks.Determination found = Blocks.of(facet(table, "x", 9)).determine(facet(table, "y", 9));
        assertThat(found.exceptions()).isEqualTo(1);
        assertThat(found.agreement()).isCloseTo((3 + 5.0 / 3) / 6, within(1e-12));
        assertThat(found.mu()).isCloseTo(1 - 0.5 * 5 / 4, within(1e-12));
    }

    @Test
    void rangesEndAtRoundNumbersAndShareWhatAFrequentValueLeaves() {
        Facet facet = facet(
                new Invented(1000, 1)
                        .number("x", row -> row < 700 ? 0 : row - 698.7)
                        .table(),
                "x",
                4);
        assertThat(IntStream.range(0, 4).mapToObj(facet::label))
                .containsExactly("0", "above 0 up to 100", "above 100 up to 200", "above 200");
        assertThat(facet.counts()).containsExactly(700, 99, 100, 101, 0);
    }

    @Test
    void onlyAllIsAHundredPercent() {
        assertThat(DoubleStream.of(1, 0.9999, 0.456, 0.0123, 0).mapToObj(Prose::percent))
                .containsExactly("100%", "99.9%", "46%", "1.2%", "0%");
    }

    private static Facet facet(Table table, String name, int most) {
        return Facet.of(table, table.schema().field(name), most, most);
    }
}
