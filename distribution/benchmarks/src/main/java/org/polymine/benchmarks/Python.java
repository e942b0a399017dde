package org.polymine.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import weka.core.Instance;
import weka.core.Instances;

/**
 * A peer that a Python script times.
 *
 * @param property the system property that names an interpreter which has the peer
 */
record Python(String property, String script, Input input) implements Case.Runner {
    /** Makes the arguments that say what to work on. */
    interface Input {
        /** Takes the data folder, and a file to which it may write the values that the other programs get. */
        List<String> arguments(Path data, Path scratch) throws IOException;
    }

    /** A learner of scikit-learn or LightGBM, on a file in the data folder. */
    static Python trees(String file, String learner) {
        return new Python(
                "python",
                "time_trees.py",
                (data, scratch) -> List.of(
                        learner, Files.write(scratch, table(data.resolve(file))).toString()));
    }

    /** A method of scikit-learn, with its settings, on generated points. */
    static Python points(Supplier<double[][]> points, String method, Object... settings) {
        return new Python(
                "python",
                "time_points.py",
                (data, scratch) -> List.of(
                        method,
                        Arrays.stream(settings).map(Object::toString).collect(Collectors.joining(",")),
                        Files.write(
                                        scratch,
                                        Arrays.stream(points.get())
                                                .map(Python::line)
                                                .toList())
                                .toString()));
    }

    private static String line(double[] values) {
        return Arrays.stream(values).mapToObj(Double::toString).collect(Collectors.joining(","));
    }

    /** A miner of PyFIM. */
    static Python itemsets(String file, String miner, String kind, int minCount) {
        return new Python(
                "pyfim",
                "time_itemsets.py",
                (data, scratch) -> List.of(
                        Files.write(scratch, baskets(data.resolve(file))).toString(),
                        miner,
                        kind,
                        String.valueOf(minCount)));
    }

    private static List<String> table(Path file) throws IOException {
        Instances rows = DataFiles.table(file);
        List<String> lines = new ArrayList<>();
        lines.add(IntStream.range(0, rows.numAttributes())
                .mapToObj(column -> rows.attribute(column).isNominal() ? "nominal" : "numeric")
                .collect(Collectors.joining(",")));
        for (Instance row : rows) {
            lines.add(line(row.toDoubleArray()));
        }
        return lines;
    }

    private static List<String> baskets(Path file) throws IOException {
        return Arrays.stream(DataFiles.baskets(file))
                .map(basket -> Arrays.stream(basket).mapToObj(String::valueOf).collect(Collectors.joining(" ")))
                .toList();
    }

    boolean isMissing() {
        return System.getProperty(property, "").isBlank();
    }

    List<String> command(Path data, Path output) throws IOException {
        return Stream.<List<?>>of(
                        List.of(
                                System.getProperty(property),
                                "-B",
                                Path.of(System.getProperty("python.scripts"), script)),
                        input.arguments(data, output.resolveSibling("input.txt")),
                        List.of(
                                output,
                                Runtime.getRuntime().availableProcessors(),
                                Measurement.WARM_UP_SECONDS,
                                Measurement.TIMED_RUNS,
                                Measurement.CUT_OFF_SECONDS,
                                Measurement.CUT_OFF_STATUS))
                .flatMap(List::stream)
                .map(Object::toString)
                .toList();
    }
}
