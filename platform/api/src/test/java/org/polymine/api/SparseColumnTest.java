package org.polymine.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SparseColumnTest {
    private static final Column.Numeric SPARSE = Column.Numeric.sparse(6, new int[] {1, 2, 5}, new double[] {7, 8, 9});

    @Test
    void readsAndSelectsLikeADenseColumn() {
        Column.Numeric dense = new Column.Numeric(0, 7, 8, 0, 0, 9);
        assertThat(IntStream.range(0, 6).mapToDouble(SPARSE::number).toArray()).containsExactly(dense.toDoubles());
        Table table = new Table(Schema.of(Field.of("x", FieldType.NUMERIC)), List.of(SPARSE));
        Random random = new Random(1);
        for (int count = 0; count < 20; count++) {
            int[] rows = random.ints(count, 0, 6).toArray();
            assertThat(table.select(rows).column("X").isSparse()).isTrue();
            assertThat(table.select(rows).quantity("x").toDoubles())
                    .containsExactly(dense.select(rows).toDoubles());
        }
    }

    @Test
    void refusesRowsOutOfOrder() {
        assertThatThrownBy(() -> Column.Numeric.sparse(6, new int[] {2, 1}, new double[] {1, 1}))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
