package org.polymine.engine.drift;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.FieldType;
import org.polymine.engine.input.Categories;
import org.polymine.engine.score.Labels;
import org.polymine.engine.table.NamedColumn;

/** One input's training rows, counted in bins. The last bin holds the missing values. */
public sealed interface Spread {
    String column();

    List<Long> counts();

    /** Adds other rows to counts of the same bins. */
    void tally(NamedColumn rows, long[] counts);

    /** Bins between deciles. Each holds its upper edge. */
    record Quantities(String column, FieldType type, List<Double> edges, List<Long> counts) implements Spread {
        private static final int BINS = 10;
        private static final int MOST_SORTED = 20_000;
        private static final double MICROS_A_DAY = 86_400e6;

        static Quantities of(NamedColumn trained) {
            double[] values = ((Column.Quantity) trained.column()).toDoubles();
            double[] sorted = (values.length <= MOST_SORTED
                            ? Arrays.stream(values)
                            : new Random(0).ints(MOST_SORTED, 0, values.length).mapToDouble(row -> values[row]))
                    .filter(Double::isFinite)
                    .map(value -> value + 0.0)
                    .sorted()
                    .toArray();
            Set<Double> edges = new TreeSet<>();
            for (int bin = 1; bin < BINS && sorted.length > 0; bin++) {
                double edge = sorted[sorted.length * bin / BINS];
                // A value that fills a whole decile gets a bin to itself, so that a move to either side of it shows.
                if (!edges.add(edge)) {
                    edges.add(Math.nextDown(edge) + 0.0);
                }
            }
            Quantities bins =
                    new Quantities(trained.field().name(), trained.field().type(), List.copyOf(edges), List.of());
            long[] counts = new long[edges.size() + 2];
            bins.tally(trained, counts);
            return new Quantities(
                    bins.column,
                    bins.type,
                    bins.edges,
                    Arrays.stream(counts).boxed().toList());
        }

        @Override
        public void tally(NamedColumn rows, long[] tallies) {
            int missing = tallies.length - 1;
            // Scoring takes a column of another type only where it has no values.
            if (!(rows.column() instanceof Column.Quantity values)) {
                tallies[missing] += rows.column().size();
                return;
            }
            double[] upper = edges.stream().mapToDouble(Double::doubleValue).toArray();
            for (int row = 0; row < values.size(); row++) {
                int found = Arrays.binarySearch(
                        upper, inTrainedUnits(values.number(row), rows.field().type()));
                tallies[values.isMissing(row) ? missing : found >= 0 ? found : -found - 1]++;
            }
        }

        private double inTrainedUnits(double value, FieldType given) {
            if (given == FieldType.DATE && type == FieldType.TIMESTAMP) {
                return value * MICROS_A_DAY;
            }
            return given == FieldType.TIMESTAMP && type == FieldType.DATE
                    ? Math.floor(value / MICROS_A_DAY)
                    : value + 0.0;
        }
    }

    /**
     * A bin for each of the commonest labels, one for the other labels, and one for those that training never saw. That one
     * counts the training rows whose label no other row has, which is Good and Turing's estimate of how often a new label turns up.
     *
     * @param labels the commonest first
     */
    record Labelled(String column, List<String> labels, List<Long> counts) implements Spread {
        private static final int OWN_BINS = 20;
        private static final int LEAST_ROWS_FOR_A_BIN = 5;
        private static final int SHARED_BINS = 3;

        static Labelled of(NamedColumn trained) {
            NamedColumn coded = Categories.of(trained);
            List<String> labels = coded.field().labels();
            long[] rows = rowsByCode(coded);
            List<Integer> seen = IntStream.range(0, labels.size())
                    .filter(code -> rows[code] > 0)
                    .boxed()
                    .sorted(Comparator.comparingLong(code -> -rows[code]))
                    .toList();
            List<Long> counts = new ArrayList<>(seen.stream()
                    .map(code -> rows[code])
                    .filter(count -> count >= LEAST_ROWS_FOR_A_BIN)
                    .limit(OWN_BINS)
                    .toList());
            long others = seen.stream()
                    .skip(counts.size())
                    .mapToLong(code -> rows[code])
                    .sum();
            long alone = seen.stream().filter(code -> rows[code] == 1).count();
            counts.addAll(List.of(others - alone, alone, rows[labels.size()]));
            return new Labelled(
                    trained.field().name(), seen.stream().map(labels::get).toList(), counts);
        }

        /** With the missing ones last. */
        private static long[] rowsByCode(NamedColumn coded) {
            long[] rows = new long[coded.field().labels().size() + 1];
            for (int code : ((Column.Nominal) coded.column()).toArray()) {
                rows[code == Column.Nominal.MISSING ? rows.length - 1 : code]++;
            }
            return rows;
        }

        @Override
        public void tally(NamedColumn given, long[] tallies) {
            NamedColumn coded = Categories.of(given);
            long[] rows = rowsByCode(coded);
            int[] known = Labels.translate(coded.field().labels(), given.field(), labels);
            int others = tallies.length - SHARED_BINS;
            for (int code = 0; code < known.length; code++) {
                tallies[known[code] < 0 ? others + 1 : Math.min(known[code], others)] += rows[code];
            }
            tallies[tallies.length - 1] += rows[known.length];
        }
    }
}
