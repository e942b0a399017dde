package org.polymine.kernels.description;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.kernels.words.Members;
import org.polymine.kernels.words.Phrases;

/** A column as groups of rows: its categories, or ranges of its numbers. A missing value has the code after the last group's. */
public final class Facet {
    /** For a column whose every value is to be a group. */
    public static final int ALL = Integer.MAX_VALUE;

    private final String name;
    private final FieldType type;
    private final int[] codes;
    private final List<String> labels;
    private final double[] least;
    private final double[] ends;
    private final boolean singleValues;

    private Facet(String name, FieldType type, int[] codes, List<String> labels, double[] least, double[] ends) {
        this.name = name;
        this.type = type;
        this.codes = codes;
        this.labels = labels;
        this.least = least;
        this.ends = ends;
        this.singleValues = Arrays.equals(least, ends);
    }

    /** The columns that describe rows: inputs, times and, if wanted, the target. */
    public static List<Field> describing(Schema schema, boolean withTarget) {
        return schema.fields().stream()
                .filter(field -> field.type() != FieldType.ITEMS)
                .filter(field -> field.role() == Role.INPUT
                        || field.role() == Role.TIME
                        || (withTarget && field.role() == Role.TARGET))
                .toList();
    }

    /** With at most so many ranges or categories. The rarest categories share the last group. */
    public static Facet of(Table table, Field field, int ranges, int categories) {
        Column column = table.column(field.name());
        if (column instanceof Column.Quantity numbers) {
            return ofNumbers(field, numbers.toDoubles(), ranges);
        } else if (column instanceof Column.Nominal nominal) {
            return ofCategories(field.name(), nominal.toArray(), field.labels(), categories);
        }
        Members members = Members.of(table, field.name());
        return ofCategories(field.name(), members.codes(), members.labels(), categories);
    }

    private static Facet ofNumbers(Field field, double[] values, int most) {
        double[] sorted = Arrays.stream(values)
                .filter(Double::isFinite)
                .map(value -> value + 0.0)
                .toArray();
        Arrays.sort(sorted);
        double[] ends = Ranges.ends(sorted, field.type(), most);
        double[] least = ends.clone();
        int[] codes = new int[values.length];
        for (int row = 0; row < codes.length; row++) {
            if (Double.isFinite(values[row])) {
                int found = Arrays.binarySearch(ends, values[row] + 0.0);
                codes[row] = found < 0 ? -found - 1 : found;
                least[codes[row]] = Math.min(least[codes[row]], values[row] + 0.0);
            } else {
                codes[row] = ends.length;
            }
        }
        return new Facet(field.name(), field.type(), codes, List.of(), least, ends);
    }

    /** Takes the codes, of which a negative one is missing. Only labels that occur get a group. */
    public static Facet ofCategories(String name, int[] codes, List<String> labels, int most) {
        int[] counts = new int[labels.size()];
        Arrays.stream(codes).filter(code -> code >= 0).forEach(code -> counts[code]++);
        List<Integer> present = IntStream.range(0, counts.length)
                .filter(code -> counts[code] > 0)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(code -> -counts[code]).thenComparing(labels::get))
                .toList();
        int named = present.size() <= most ? present.size() : most - 1;
        List<String> kept = new ArrayList<>();
        int[] groups = new int[counts.length];
        Arrays.fill(groups, named);
        for (int code : present.subList(0, named)) {
            groups[code] = kept.size();
            kept.add(labels.get(code));
        }
        if (named < present.size()) {
            kept.add("one of " + Phrases.count(present.size() - named, "rarer value"));
        }
        Arrays.setAll(codes, row -> codes[row] < 0 ? kept.size() : groups[codes[row]]);
        return new Facet(name, FieldType.NOMINAL, codes, kept, new double[0], new double[0]);
    }

    public String name() {
        return name;
    }

    public FieldType type() {
        return type;
    }

    /** Whether its groups are ranges, which ascend. Categories have the most frequent first. */
    public boolean isOrdered() {
        return type.isQuantity();
    }

    /** The number of groups, without that of missing values. */
    public int size() {
        return isOrdered() ? ends.length : labels.size();
    }

    public int rows() {
        return codes.length;
    }

    public int code(int row) {
        return codes[row];
    }

    /** The rows of each group, and last those that are missing. */
    public int[] counts() {
        int[] counts = new int[size() + 1];
        for (int code : codes) {
            counts[code]++;
        }
        return counts;
    }

    public String label(int group) {
        return label(group, group);
    }

    /** A run of ranges, with both ends, or one category. */
    public String label(int first, int last) {
        if (first == size()) {
            return "missing";
        } else if (!isOrdered()) {
            return labels.get(first);
        }
        String low = Phrases.quantity(type, least[first]);
        String high = Phrases.quantity(type, ends[last]);
        boolean time = type == FieldType.DATE || type == FieldType.TIMESTAMP;
        boolean between = type == FieldType.NUMERIC && !singleValues;
        if (least[first] == ends[last]) {
            return high;
        } else if (first == 0) {
            return time ? high + " or earlier" : "at most " + high;
        }
        String above = "above " + Phrases.quantity(type, ends[first - 1]);
        if (last == size() - 1) {
            return between ? above : low + (time ? " or later" : " or more");
        }
        return between ? above + " up to " + high : low + " to " + high;
    }

    /** Such as "age is 31 to 40". */
    public String phrase(int first, int last) {
        return name + " is " + label(first, last);
    }

    /** Such as "region is North or West". Neighbouring ranges are joined. */
    public String phrase(BitSet groups) {
        List<String> runs = new ArrayList<>();
        int first = groups.nextSetBit(0);
        while (first >= 0) {
            int last = isOrdered() ? groups.nextClearBit(first) - 1 : first;
            runs.add(label(first, last));
            first = groups.nextSetBit(last + 1);
        }
        return name + " is " + Prose.list(runs, "or");
    }
}
