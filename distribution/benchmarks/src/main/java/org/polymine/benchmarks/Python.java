package org.polymine.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import weka.core.Instance;
import weka.core.Instances;

/** An interpreter that has scikit-learn and LightGBM, and the script that times them. */
record Python(String interpreter, Path script) {
    /** Empty unless the property {@code python} names an interpreter. */
    static Optional<Python> fromProperties() {
        String interpreter = System.getProperty("python", "");
        return interpreter.isBlank()
                ? Optional.empty()
                : Optional.of(new Python(interpreter, Path.of(System.getProperty("python.script"))));
    }

    /** Writes the values that the other programs get, and returns the command that times a learner on them. */
    List<String> command(Case.InPython job, Path data, Path output) throws IOException {
        Instances rows = DataFiles.table(data.resolve(job.file()));
        List<String> lines = new ArrayList<>();
        lines.add(IntStream.range(0, rows.numAttributes())
                .mapToObj(column -> rows.attribute(column).isNominal() ? "nominal" : "numeric")
                .collect(Collectors.joining(",")));
        for (Instance row : rows) {
            lines.add(Arrays.stream(row.toDoubleArray())
                    .mapToObj(Double::toString)
                    .collect(Collectors.joining(",")));
        }
        Path table = Files.write(output.resolveSibling("table.csv"), lines);
        return Stream.of(
                        interpreter,
                        script,
                        job.learner(),
                        table,
                        output,
                        Runtime.getRuntime().availableProcessors(),
                        Measurement.WARM_UP_SECONDS,
                        Measurement.TIMED_RUNS,
                        Measurement.CUT_OFF_SECONDS,
                        Measurement.CUT_OFF_STATUS)
                .map(Object::toString)
                .toList();
    }
}
