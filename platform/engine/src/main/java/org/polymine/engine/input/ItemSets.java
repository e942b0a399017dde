package org.polymine.engine.input;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.polymine.api.Column;
import org.polymine.engine.table.NamedColumn;

/** A column of single items or of sets, as sets. */
record ItemSets(List<String> labels, Column.Items sets) {
    /** A missing item gives an empty set. */
    static ItemSets of(NamedColumn source) {
        if (source.column() instanceof Column.Items sets) {
            return new ItemSets(source.field().labels(), sets);
        }
        NamedColumn categories = Categories.of(source);
        int[] codes = ((Column.Nominal) categories.column()).toArray();
        int[] starts = new int[codes.length + 1];
        for (int row = 0; row < codes.length; row++) {
            starts[row + 1] = starts[row] + (codes[row] < 0 ? 0 : 1);
        }
        return new ItemSets(
                categories.field().labels(),
                new Column.Items(
                        starts, Arrays.stream(codes).filter(code -> code >= 0).toArray()));
    }

    /** The same sets with their labels in alphabetical order, so that the order of a file's rows is lost. */
    ItemSets alphabetical() {
        List<String> sorted = labels.stream().sorted().toList();
        int[] ranks = labels.stream()
                .mapToInt(label -> Collections.binarySearch(sorted, label))
                .toArray();
        int[] starts = new int[sets.size() + 1];
        Arrays.setAll(starts, sets::start);
        int[] codes = new int[starts[sets.size()]];
        Arrays.setAll(codes, at -> ranks[sets.code(at)]);
        return new ItemSets(sorted, new Column.Items(starts, codes));
    }

    boolean isEmpty(int row) {
        return sets.start(row) == sets.end(row);
    }
}
