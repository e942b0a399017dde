package org.polymine.plugin.lagwindows;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.polymine.kernels.series.Values;
import org.polymine.kernels.stored.Packer;
import org.polymine.kernels.stored.Unpacker;

/** The values of one key at ascending, distinct times. Arrays are handed out without copying, and must not be changed. */
final class Past {
    private final double[] times;
    private final double[][] columns;

    Past(double[] times, double[][] columns) {
        this.times = times;
        this.columns = columns;
    }

    double[] times() {
        return times;
    }

    double[] values(int column) {
        return columns[column];
    }

    /** Where both know a value, the newer one holds. */
    Past updatedBy(Past newer) {
        double[] all = DoubleStream.concat(Arrays.stream(times), Arrays.stream(newer.times))
                .sorted()
                .distinct()
                .toArray();
        return new Past(
                all,
                IntStream.range(0, columns.length)
                        .mapToObj(column -> Values.map(
                                all,
                                time -> Double.isNaN(newer.at(column, time))
                                        ? at(column, time)
                                        : newer.at(column, time)))
                        .toArray(double[][]::new));
    }

    private double at(int column, double time) {
        int found = Arrays.binarySearch(times, time);
        return found < 0 ? Double.NaN : columns[column][found];
    }

    /** With only the latest so many times. */
    void write(Packer out, int most) {
        int from = Math.max(0, times.length - most);
        out.numbers(Arrays.copyOfRange(times, from, times.length));
        for (double[] values : columns) {
            out.numbers(Arrays.copyOfRange(values, from, times.length));
        }
    }

    static Past read(Unpacker in, int columnCount) {
        double[] times = in.numbers();
        double[][] columns = new double[columnCount][];
        for (int column = 0; column < columnCount; column++) {
            columns[column] = in.numbers();
        }
        return new Past(times, columns);
    }
}
