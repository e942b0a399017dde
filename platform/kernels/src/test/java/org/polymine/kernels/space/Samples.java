package org.polymine.kernels.space;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

/** Small tables and ways to read results, for the tests of clusters and deviations. */
public final class Samples {
    private Samples() {}

    /** Columns of numbers, named x0, x1 and so on. */
    public static Table table(double[]... columns) {
        return new Table(
                new Schema(IntStream.range(0, columns.length)
                        .mapToObj(axis -> Field.of("x" + axis, FieldType.NUMERIC))
                        .toList()),
                Arrays.stream(columns).map(Column.Numeric::new).toList());
    }

    /** The same, from a point for each row. */
    public static Table tableOf(double[][] points) {
        return table(IntStream.range(0, points[0].length)
                .mapToObj(axis ->
                        Arrays.stream(points).mapToDouble(point -> point[axis]).toArray())
                .toArray(double[][]::new));
    }

    public static Table with(Table table, Field field, Column column) {
        return new Table(
                new Schema(Stream.concat(table.schema().fields().stream(), Stream.of(field))
                        .toList()),
                Stream.concat(table.columns().stream(), Stream.of(column)).toList());
    }

    /** With a column of categories; a null is missing. */
    public static Table withLabels(Table table, String name, IntFunction<String> label) {
        List<String> labels = IntStream.range(0, table.rows())
                .mapToObj(label)
                .filter(Objects::nonNull)
                .distinct()
                .sorted()
                .toList();
        return with(
                table,
                Field.nominal(name, labels),
                new Column.Nominal(IntStream.range(0, table.rows())
                        .map(row ->
                                label.apply(row) == null ? Column.Nominal.MISSING : labels.indexOf(label.apply(row)))
                        .toArray()));
    }

    /** Standard normal points. */
    public static double[][] normal(int rows, int axes, Random random) {
        return Stream.generate(() ->
                        DoubleStream.generate(random::nextGaussian).limit(axes).toArray())
                .limit(rows)
                .toArray(double[][]::new);
    }

    /** Points of small whole numbers, with many ties and repeats. */
    public static double[][] grid(int rows, int axes, int side, Random random) {
        return Stream.generate(() -> random.ints(axes, 0, side).asDoubleStream().toArray())
                .limit(rows)
                .toArray(double[][]::new);
    }

    public static double distance(double[] one, double[] other) {
        return Math.sqrt(IntStream.range(0, one.length)
                .mapToDouble(axis -> Math.pow(one[axis] - other[axis], 2))
                .sum());
    }

    public static int[] shuffled(int rows, Random random) {
        return random.ints(0, rows).distinct().limit(rows).toArray();
    }

    /** A file of the shared folder. */
    public static Table shared(String path) {
        return Trial.read(SharedFiles.path(path));
    }

    /** The data that a reference calls by this name, before any scaling. */
    public static Table referenceData(String name) {
        return shared(name.equals("usarrests-z") ? "data/tables/usarrests.csv" : "data/uci/" + name + ".arff");
    }

    /** The lines of a reference, by column name. */
    public static List<Map<String, String>> reference(String name) throws IOException {
        List<String> lines = Files.readAllLines(SharedFiles.path("reference/" + name + ".tsv"));
        List<String> header = List.of(lines.get(0).split("\t", -1));
        assertThat(lines).hasSizeGreaterThan(1);
        return lines.stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(cells ->
                        IntStream.range(0, cells.length).boxed().collect(toMap(header::get, index -> cells[index])))
                .toList();
    }

    public static List<Object> cells(Outcome outcome, String part, String column) {
        return Trial.rows(outcome.part(part).table()).stream()
                .map(row -> row.get(column))
                .toList();
    }

    /** A gap is NaN. */
    public static double[] numbers(Outcome outcome, String part, String column) {
        return cells(outcome, part, column).stream()
                .mapToDouble(cell -> cell == null ? Double.NaN : ((Number) cell).doubleValue())
                .toArray();
    }

    public static double figure(Outcome outcome, String name) {
        return outcome.summary().get(name).doubleValue();
    }

    /** The cluster that a mined model gives each row. */
    public static int[] assigned(Trial trial, Outcome mined, Table rows) {
        return Arrays.stream(numbers(trial.apply(mined, rows), "rows", "cluster"))
                .mapToInt(cluster -> (int) cluster)
                .toArray();
    }

    /** Labels renumbered in the order in which they first occur, so that equal partitions are equal lists. */
    public static List<Integer> partition(int... labels) {
        Map<Integer, Integer> numbers = new HashMap<>();
        return Arrays.stream(labels)
                .mapToObj(label -> numbers.computeIfAbsent(label, unseen -> numbers.size()))
                .toList();
    }
}
