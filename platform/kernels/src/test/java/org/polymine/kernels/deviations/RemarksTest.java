package org.polymine.kernels.deviations;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;

class RemarksTest {
    @ParameterizedTest
    @CsvSource({
        "3.3333333333333335, 3.3333333",
        "123456789.12, 123456789.12",
        "51.50735091, 51.50735091",
        "0.30000000000000004, 0.3"
    })
    void aValueKeepsTheDigitsThatSomeoneCouldHaveTyped(double value, String spelled) {
        assertThat(Remarks.state(Field.of("x", FieldType.NUMERIC), new Column.Numeric(value), 0))
                .isEqualTo("x is " + spelled);
    }
}
