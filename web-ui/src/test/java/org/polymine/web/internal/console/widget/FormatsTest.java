package org.polymine.web.internal.console.widget;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatsTest {
    @ParameterizedTest
    @CsvSource({"0, 0%", "1, 100%", "0.5, 50.0%", "0.99996, >99.9%", "0.0000123, 0.0012%", "NaN, undefined"})
    void onlyNoneAndAllAreShownAsNoneAndAll(double share, String shown) {
        assertThat(Formats.percent(share)).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0|0", "100|100", "3.14159|3.142", "-1234567.8|-1,234,568", "0.00000012|1.200e-07", "Infinity|∞"})
    void numbersKeepFourDigitsOrAllWholeOnes(double value, String shown) {
        assertThat(Formats.number(value)).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({"0.0004, <1 ms", "0.25, 250 ms", "0.9999, 1.0 s", "59.99, 1 min 0 s", "3725, 1 h 2 min"})
    void timesRoundIntoTheNextUnit(double seconds, String shown) {
        assertThat(Formats.seconds(seconds)).isEqualTo(shown);
    }
}
