package org.polymine.kernels.bins;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Doubles;
import org.polymine.api.FieldType;
import org.polymine.kernels.words.Phrases;

/** Intervals of a quantity: one up to and including each of the ascending cuts, then one for the rest. */
public final class Bins {
    private final FieldType type;
    private final double[] cuts;

    private Bins(FieldType type, DoubleStream cuts) {
        this.type = type;
        this.cuts = cuts.distinct().sorted().toArray();
    }

    /** Cuts just below the values of these ranks. */
    static Bins below(FieldType type, Distribution values, IntStream ranks) {
        return new Bins(
                type, ranks.mapToDouble(rank -> Cuts.between(type, values.value(rank - 1), values.value(rank))));
    }

    /** Equal steps from the least value to the greatest. */
    public static Bins ofEqualWidth(FieldType type, Distribution values, int count) {
        if (values.size() < 2) {
            return new Bins(type, DoubleStream.empty());
        }
        // In decimals, so that a third of the way from 4.3 to 7.9 is 5.5 and takes the rows of 5.5.
        BigDecimal least = BigDecimal.valueOf(values.value(0));
        BigDecimal range = BigDecimal.valueOf(values.value(values.size() - 1)).subtract(least);
        BigDecimal width = range.divide(BigDecimal.valueOf(count), MathContext.DECIMAL128);
        return new Bins(type, IntStream.range(1, count).mapToDouble(step -> {
            BigDecimal ideal = least.add(width.multiply(BigDecimal.valueOf(step)));
            int rank = Math.min(values.countUpTo(ideal.doubleValue()), values.size() - 1);
            return Cuts.near(type, ideal, width.doubleValue() / 1000, values.value(rank - 1), values.value(rank));
        }));
    }

    /** Each bin takes as nearly as it can an equal share of the weight that is left. Equal values stay together. */
    public static Bins ofEqualWeight(FieldType type, Distribution values, int count) {
        if (values.size() <= count) {
            return below(type, values, IntStream.range(1, values.size()));
        }
        IntStream.Builder ranks = IntStream.builder();
        double total = values.weightOfLowest(values.size());
        int rank = 0;
        for (int left = count; left > 1 && rank + 1 < values.size(); left--) {
            double goal = values.weightOfLowest(rank) + (total - values.weightOfLowest(rank)) / left;
            do {
                rank++;
            } while (rank + 1 < values.size()
                    && values.weightOfLowest(rank + 1) - goal < goal - values.weightOfLowest(rank));
            ranks.add(rank);
        }
        return below(type, values, ranks.build());
    }

    /** The cuts of both. */
    public Bins with(Bins other) {
        return new Bins(type, DoubleStream.concat(Arrays.stream(cuts), Arrays.stream(other.cuts)));
    }

    public int count() {
        return cuts.length + 1;
    }

    public Doubles cuts() {
        return Doubles.of(cuts);
    }

    /** Each value's bin, or -1 for NaN. */
    public int[] codes(double[] values) {
        return Arrays.stream(values).mapToInt(this::code).toArray();
    }

    private int code(double value) {
        int found = Arrays.binarySearch(cuts, value + 0.0);
        return Double.isNaN(value) ? Column.Nominal.MISSING : found >= 0 ? found : -found - 1;
    }

    /** Such as "up to 30", "31 to 40" and "over 40"; between real numbers, "over 2.5 to 4". */
    public List<String> labels() {
        return IntStream.range(0, count()).mapToObj(this::label).toList();
    }

    private String label(int bin) {
        if (bin == cuts.length) {
            return bin == 0 ? "any" : "over " + Phrases.quantity(type, cuts[bin - 1]);
        }
        String last = Phrases.quantity(type, cuts[bin]);
        if (bin == 0) {
            return "up to " + last;
        } else if (type == FieldType.WHOLE || type == FieldType.DATE) {
            double first = cuts[bin - 1] + 1;
            return first == cuts[bin] ? last : Phrases.quantity(type, first) + " to " + last;
        }
        return "over " + Phrases.quantity(type, cuts[bin - 1]) + " to " + last;
    }
}
