package org.polymine.kernels.series;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.kernels.words.Phrases;

/** Lays the rows of one series on even steps, and records what is amiss with them. */
final class Spacing {
    private static final int SHOWN = 3;
    private static final double MAX_SIZE = 1e100;

    private final SeriesParams params;
    private final FieldType type;
    private final String name;
    private final List<Problem> problems;
    private final NavigableMap<Double, double[]> byTime = new TreeMap<>();

    Spacing(SeriesParams params, FieldType type, String name, List<Problem> problems) {
        this.params = params;
        this.type = type;
        this.name = name;
        this.problems = problems;
    }

    /** Refuses rows that make no series, in a sentence about "it". */
    Series lay(List<String> key, int[] rows, double[] rowTimes, Column.Quantity rowValues) {
        collect(rows, rowTimes, rowValues);
        double[] given =
                byTime.keySet().stream().mapToDouble(Double::doubleValue).toArray();
        Cadence cadence = params.every().cadence(List.of(given), type).orElseThrow(() -> uneven(given));
        long[] positions = new long[given.length];
        Arrays.setAll(
                positions,
                at -> at == 0
                        ? 0
                        : positions[at - 1] + Math.min(Series.MAX_LENGTH, cadence.between(given[at - 1], given[at])));
        long length = positions[given.length - 1] + 1;
        if (length > Series.MAX_LENGTH || (length > 2L * given.length && params.gaps() == Gaps.UNKNOWN)) {
            throw new RefusedException("It has " + Phrases.count(given.length, "time") + " from "
                    + Phrases.quantity(type, given[0]) + " to "
                    + Phrases.quantity(type, given[given.length - 1]) + ", and at steps of " + cadence.describe()
                    + (length > Series.MAX_LENGTH
                            ? " passes the limit of 2,000,000 steps. Set a longer step with every."
                            : " would be mostly gaps. Set a longer step with every, or gaps=zero."));
        }
        double[] times = new double[(int) length];
        double[] values = new double[times.length];
        Arrays.fill(values, Double.NaN);
        for (int at = 0; at < given.length; at++) {
            int position = (int) positions[at];
            double[] own = requireNonNull(byTime.get(given[at]));
            values[position] = own.length == 0 ? Double.NaN : params.repeats().merge(own);
            times[position] = given[at];
            for (int step = 1; at + 1 < given.length && position + step < positions[at + 1]; step++) {
                times[position + step] = cadence.after(given[at], step);
            }
        }
        int[] known = Values.known(values);
        if (known.length == 0) {
            throw new RefusedException("It has no values.");
        }
        noteGaps(times, values);
        // Empty rows at either end are times before the series began, or yet to come.
        int from = known[0];
        int to = known[known.length - 1] + 1;
        double[] kept = Arrays.stream(values, from, to)
                .map(value -> Double.isNaN(value) && params.gaps() == Gaps.ZERO ? 0 : value)
                .toArray();
        return new Series(key, name, cadence, Arrays.copyOfRange(times, from, to), kept);
    }

    private void collect(int[] rows, double[] times, Column.Quantity values) {
        Map<Double, DoubleStream.Builder> gathered = new TreeMap<>();
        int timeless = 0;
        for (int row : rows) {
            if (Double.isNaN(times[row])) {
                timeless++;
            } else if (Math.abs(values.number(row)) > MAX_SIZE) {
                throw new RefusedException(
                        "Its value at " + Phrases.quantity(type, times[row]) + " is infinite or beyond 1e100.");
            } else {
                gathered.computeIfAbsent(times[row] + 0.0, time -> DoubleStream.builder())
                        .add(values.number(row));
            }
        }
        if (timeless == rows.length) {
            throw new RefusedException("None of its rows has a time.");
        } else if (timeless > 0) {
            problems.add(new Problem(name, Problem.Kind.NO_TIME, Double.NaN, Double.NaN, timeless, "left out"));
        }
        gathered.forEach((time, own) -> byTime.put(
                time, own.build().filter(value -> !Double.isNaN(value)).toArray()));
        List<Problem> repeats = byTime.entrySet().stream()
                .filter(time -> time.getValue().length > 1)
                .map(time -> new Problem(
                        name,
                        Problem.Kind.REPEAT,
                        time.getKey(),
                        time.getKey(),
                        time.getValue().length,
                        params.repeats() == Repeats.SUM ? "added up" : "averaged"))
                .toList();
        if (!repeats.isEmpty() && params.repeats() == Repeats.REFUSE) {
            throw new RefusedException("It has several values at "
                    + repeats.stream()
                            .limit(SHOWN)
                            .map(repeat -> repeat.times(type))
                            .collect(joining(", "))
                    + (repeats.size() > SHOWN ? " and " + Phrases.count(repeats.size() - SHOWN, "more time") : "")
                    + ". Name the columns that tell series apart with by, or set repeats=sum or repeats=mean.");
        }
        problems.addAll(repeats);
    }

    private void noteGaps(double[] times, double[] values) {
        for (int from = 0, to; from < values.length; from = to + 1) {
            to = from;
            while (to < values.length && Double.isNaN(values[to])) {
                to++;
            }
            if (to > from) {
                problems.add(new Problem(
                        name,
                        Problem.Kind.GAP,
                        times[from],
                        times[to - 1],
                        to - from,
                        from == 0 || to == values.length
                                ? "left out"
                                : params.gaps() == Gaps.ZERO ? "taken as zero" : "left unknown"));
            }
        }
    }

    private RefusedException uneven(double[] times) {
        double[] distances = Cadence.distances(List.of(times), time -> time);
        double usual = distances[(distances.length - 1) / 2];
        int odd = IntStream.range(1, times.length)
                .boxed()
                .filter(at -> !Cadence.isSteps((times[at] - times[at - 1]) / usual))
                .min(Comparator.comparingDouble(at -> times[at] - times[at - 1]))
                .orElse(1);
        return new RefusedException("Its times are not evenly spaced: the usual step is "
                + new Cadence(type, Cadence.Unit.PLAIN, usual, 0).describe()
                + ", but " + Phrases.quantity(type, times[odd]) + " follows " + Phrases.quantity(type, times[odd - 1])
                + ". Correct the time or, for dates, choose a step with every, and repeats=sum or repeats=mean.");
    }
}
