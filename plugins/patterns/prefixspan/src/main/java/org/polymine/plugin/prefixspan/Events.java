package org.polymine.plugin.prefixspan;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Table;

/**
 * The frequent items of all sequences, end to end. An item is known by its rank among the frequent ones, which keeps the
 * order of the codes. An element left with no item is dropped.
 */
final class Events {
    /** The item at each position. */
    final int[] items;

    /** The element of each position, and one more that is of none. */
    final int[] elementAt;

    /** The first position of each element, and the end of the last. */
    final int[] starts;

    final int[] sequenceOf;

    private final Table input;
    private final int[] codes;
    private final int[] ranks;
    private final int[] rows;

    Events(Table input, long minCount) {
        this.input = input;
        Column.Items sets = sets(input);
        int[] counts = countItems(input);
        codes = IntStream.range(0, counts.length)
                .filter(code -> counts[code] >= minCount)
                .toArray();
        ranks = new int[counts.length];
        Arrays.setAll(ranks, code -> Arrays.binarySearch(codes, code));
        items = IntStream.range(0, sets.start(sets.size()))
                .map(at -> ranks[sets.code(at)])
                .filter(rank -> rank >= 0)
                .toArray();
        elementAt = new int[items.length + 1];
        int[] keptRows = new int[sets.size()];
        int[] keptStarts = new int[sets.size() + 1];
        int elements = 0;
        for (int row = 0, position = 0; row < sets.size(); row++) {
            for (int at = sets.start(row); at < sets.end(row); at++) {
                if (ranks[sets.code(at)] >= 0) {
                    elementAt[position++] = elements;
                }
            }
            if (position > keptStarts[elements]) {
                keptRows[elements++] = row;
                keptStarts[elements] = position;
            }
        }
        elementAt[items.length] = elements;
        rows = Arrays.copyOf(keptRows, elements);
        starts = Arrays.copyOf(keptStarts, elements + 1);
        sequenceOf = Arrays.stream(rows).map(row -> sequence(input, row)).toArray();
    }

    private static Column.Items sets(Table input) {
        return (Column.Items) input.columns().get(2);
    }

    private static int sequence(Table input, int row) {
        return (int) ((Column.Whole) input.columns().get(0)).get(row);
    }

    static int countSequences(Table input) {
        return sequence(input, input.rows() - 1) + 1;
    }

    /** For each code, how many sequences hold it. */
    static int[] countItems(Table input) {
        Column.Items sets = sets(input);
        int[] counts = new int[input.schema().fields().get(2).labels().size()];
        int[] lastIn = new int[counts.length];
        Arrays.fill(lastIn, -1);
        for (int row = 0; row < sets.size(); row++) {
            int sequence = sequence(input, row);
            for (int at = sets.start(row); at < sets.end(row); at++) {
                counts[sets.code(at)] += lastIn[sets.code(at)] == sequence ? 0 : 1;
                lastIn[sets.code(at)] = sequence;
            }
        }
        return counts;
    }

    List<String> labels() {
        return input.schema().fields().get(2).labels();
    }

    int itemCount() {
        return codes.length;
    }

    int elementCount() {
        return rows.length;
    }

    int code(int item) {
        return codes[item];
    }

    int item(int code) {
        return ranks[code];
    }

    /** The code that stands between two elements of a written pattern. */
    int thenCode() {
        return ranks.length;
    }

    /** A step adds an item to a pattern. The item's own number adds it to the last element, and this begins a new one. */
    int stepAfter(int item) {
        return codes.length + item;
    }

    /** As the decimal that the user wrote, so that 0.3 is exactly 0.1 after 0.2. */
    BigDecimal time(int element) {
        Column times = input.columns().get(1);
        return times instanceof Column.Whole wholes
                ? BigDecimal.valueOf(wholes.get(rows[element]))
                : BigDecimal.valueOf(((Column.Quantity) times).number(rows[element]));
    }
}
