package org.polymine.engine.baskets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.table.NamedColumn;

class AttributesTest {
    @Test
    void takesATermAsAnItemOnlyWhereItOccurs() {
        Field term = Field.of("text:free", FieldType.NUMERIC);
        Table rows = new Table(
                Schema.of(term, Field.nominal("label", List.of("ham", "spam"))),
                List.of(Column.Numeric.sparse(3, new int[] {0, 2}, new double[] {1, 4}), new Column.Nominal(1, 0, 1)));
        List<NamedColumn> items = Attributes.of(rows, rows.schema().fields(), 4, false, warning -> {}).stream()
                .map(attribute ->
                        attribute.items(NamedColumn.in(rows, attribute.field().name())))
                .toList();
        assertThat(IntStream.range(0, 3).mapToObj(items.get(0)::text)).containsExactly("text:free", null, "text:free");
        assertThat(items.get(1).text(0)).isEqualTo("label=spam");
    }
}
