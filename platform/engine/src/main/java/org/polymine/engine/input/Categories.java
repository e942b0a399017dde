package org.polymine.engine.input;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Table;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;

/** Reads any single-valued column as categories. */
public final class Categories {
    private Categories() {}

    /** A nominal column as it is; any other with a label for each distinct value, in ascending order. */
    public static NamedColumn of(NamedColumn source) {
        Field field = source.field();
        if (field.type() == FieldType.NOMINAL) {
            return source;
        }
        Numbering numbering = Numbering.of(source);
        int[] firstRows = numbering.firstRows();
        Table values = NamedColumn.toTable(List.of(source)).select(firstRows);
        Integer[] order = IntStream.range(0, firstRows.length).boxed().toArray(Integer[]::new);
        Arrays.sort(order, ascending(values.columns().get(0)));
        List<String> labels = new ArrayList<>();
        int[] ranks = new int[order.length];
        for (int rank = 0; rank < order.length; rank++) {
            ranks[order[rank]] = rank;
            labels.add(Cells.text(requireNonNull(values.value(order[rank], 0))));
        }
        int[] codes = numbering.codes();
        Arrays.setAll(codes, row -> codes[row] < 0 ? Column.Nominal.MISSING : ranks[codes[row]]);
        return new NamedColumn(
                new Field(field.name(), FieldType.NOMINAL, field.role(), labels), new Column.Nominal(codes));
    }

    private static Comparator<Integer> ascending(Column values) {
        if (values instanceof Column.Text text) {
            return Comparator.comparing(row -> requireNonNull(text.get(row)));
        } else if (values instanceof Column.Whole wholes) {
            return Comparator.comparingLong(wholes::get);
        }
        return Comparator.comparingDouble(((Column.Numeric) values)::number);
    }
}
