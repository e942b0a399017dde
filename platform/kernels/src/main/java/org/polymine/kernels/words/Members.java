package org.polymine.kernels.words;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.polymine.api.Column;
import org.polymine.api.Table;

/** Any column read as categories, such as the key of some series or the ends of links. Labels ascend, whatever the order of the rows. */
public final class Members {
    private final List<String> labels;
    private final int[] codes;

    private Members(List<String> labels, int[] codes) {
        this.labels = labels;
        this.codes = codes;
    }

    /** Only values that occur get a label. */
    public static Members of(Table table, String column) {
        int position = table.schema().indexOf(column);
        Map<Object, Integer> firstSeen = new HashMap<>();
        int[] codes = new int[table.rows()];
        for (int row = 0; row < codes.length; row++) {
            Object value = table.value(row, position);
            codes[row] = value == null
                    ? Column.Nominal.MISSING
                    : firstSeen.computeIfAbsent(
                            value instanceof Double number ? (Object) (number + 0.0) : value,
                            unseen -> firstSeen.size());
        }
        List<Object> ascending =
                firstSeen.keySet().stream().sorted(Members::compare).toList();
        int[] ranks = new int[ascending.size()];
        for (int rank = 0; rank < ranks.length; rank++) {
            ranks[requireNonNull(firstSeen.get(ascending.get(rank)))] = rank;
        }
        Arrays.setAll(codes, row -> codes[row] < 0 ? codes[row] : ranks[codes[row]]);
        return new Members(ascending.stream().map(Members::spell).toList(), codes);
    }

    private static int compare(Object one, Object other) {
        if (one instanceof Long whole) {
            return whole.compareTo((Long) other);
        }
        // Dates sort as they are spelled.
        return one instanceof Double number
                ? number.compareTo((Double) other)
                : one.toString().compareTo(other.toString());
    }

    /** A value of {@link Table#value}, as the platform spells it. */
    public static String spell(Object value) {
        if (value instanceof Double number && Double.isFinite(number)) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        return value instanceof LocalDateTime time
                ? DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time)
                : value.toString();
    }

    public List<String> labels() {
        return labels;
    }

    /** A position in the labels, or {@link Column.Nominal#MISSING}. */
    public int code(int row) {
        return codes[row];
    }

    /** A fresh copy. */
    public int[] codes() {
        return codes.clone();
    }
}
