package org.polymine.engine.evaluate;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.polymine.api.Column;
import org.polymine.api.RefusedException;
import org.polymine.engine.input.Categories;
import org.polymine.engine.input.Examples;
import org.polymine.engine.table.NamedColumn;

/** A column that says where each row belongs: its fold, its group or its time. Only values that occur are counted. */
final class Guide {
    /** Months as {@code 2024-03} are read as text, and sort rightly as such. */
    private static final Pattern YEAR_FIRST = Pattern.compile("\\d{4}[-/ ]?(\\d{2}|[QH]\\d|W\\d{2})");

    private static final Pattern YEAR_LAST = Pattern.compile("^([QH]\\d|W\\d{2})[-/ ]?(\\d{4})$");

    private final List<String> labels;
    private final int[] valueOfRow;

    private Guide(List<String> labels, int[] valueOfRow) {
        this.labels = labels;
        this.valueOfRow = valueOfRow;
    }

    /** {@code noun} is what a value is to a row. Numbers and dates ascend. */
    static Guide of(Examples examples, String name, String noun) {
        NamedColumn column = Categories.of(NamedColumn.in(examples.table(), name));
        int[] codes = ((Column.Nominal) column.column()).toArray();
        for (int row = 0; row < codes.length; row++) {
            if (codes[row] == Column.Nominal.MISSING) {
                throw new RefusedException("The " + noun + " column '" + name + "' is missing in row "
                        + (examples.sourceRows().applyAsInt(row) + 1) + ". Every row needs a " + noun + ".");
            }
        }
        int[] present = Arrays.stream(codes).distinct().sorted().toArray();
        Arrays.setAll(codes, row -> Arrays.binarySearch(present, codes[row]));
        return new Guide(
                Arrays.stream(present).mapToObj(column.field().labels()::get).toList(), codes);
    }

    /** At least two times, from the earliest on. */
    static Guide ofTimes(Examples examples, String name) {
        Guide times = of(examples, name, "time");
        if (times.count() < 2) {
            throw new RefusedException(
                    "The time column '" + name + "' has one value, so no rows are later than others.");
        } else if (examples.table().schema().field(name).type().isQuantity()) {
            return times;
        }
        for (String label : times.labels) {
            if (!YEAR_FIRST.matcher(yearFirst(label)).matches()) {
                throw new RefusedException("The time column '" + name + "' must hold dates, numbers, or periods such as"
                        + " 2024-03, but has '" + label + "'.");
            }
        }
        Comparator<String> byTime =
                Comparator.comparing(label -> yearFirst(label).replaceAll("[-/ ]", ""));
        List<String> sorted =
                List.copyOf(times.labels.stream().collect(Collectors.toCollection(() -> new TreeSet<>(byTime))));
        return new Guide(
                sorted,
                times.spread(times.labels.stream()
                        .mapToInt(label -> Collections.binarySearch(sorted, label, byTime))
                        .toArray()));
    }

    private static String yearFirst(String label) {
        return YEAR_LAST.matcher(label.toUpperCase(Locale.ROOT)).replaceFirst("$2$1");
    }

    List<String> labels() {
        return labels;
    }

    int count() {
        return labels.size();
    }

    /** The number of rows with each value. */
    int[] sizes() {
        int[] sizes = new int[count()];
        Arrays.stream(valueOfRow).forEach(value -> sizes[value]++);
        return sizes;
    }

    /** Gives each row the number of its value. */
    int[] spread(int[] byValue) {
        return Arrays.stream(valueOfRow).map(value -> byValue[value]).toArray();
    }

    /** Marks with 1 the rows of the first values in this order that come nearest to a share: at least one value, and never all. */
    int[] hold(int[] order, double share) {
        int[] sizes = sizes();
        int[] held = new int[sizes.length];
        long rows = 0;
        for (int place = 0; place < order.length - 1; place++) {
            if (place > 0 && rows + sizes[order[place]] / 2.0 > share * valueOfRow.length) {
                break;
            }
            held[order[place]] = 1;
            rows += sizes[order[place]];
        }
        return spread(held);
    }
}
