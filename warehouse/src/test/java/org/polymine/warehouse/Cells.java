package org.polymine.warehouse;

import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Dataset;
import org.polymine.api.Table;
import org.polymine.warehouse.store.Datasets;

/** A data set's values as plain lists, to compare. */
public final class Cells {
    private Cells() {}

    public static List<Object> column(Dataset data, String name) {
        Table table = Datasets.load(data);
        int column = table.schema().indexOf(name);
        return IntStream.range(0, table.rows())
                .mapToObj(row -> table.value(row, column))
                .toList();
    }

    public static List<List<Object>> rows(Dataset data) {
        Table table = Datasets.load(data);
        return IntStream.range(0, table.rows())
                .mapToObj(row -> IntStream.range(0, table.columns().size())
                        .mapToObj(column -> table.value(row, column))
                        .toList())
                .toList();
    }
}
