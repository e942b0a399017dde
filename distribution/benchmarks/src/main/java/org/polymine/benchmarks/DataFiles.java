package org.polymine.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import weka.core.Instances;
import weka.core.converters.AbstractFileLoader;
import weka.core.converters.ArffLoader;
import weka.core.converters.CSVLoader;

/** Reads each file in one way for all programs, so that they start from the same values. */
final class DataFiles {
    private DataFiles() {}

    /** A FIMI file: one basket a line, of whole numbers. */
    static int[][] baskets(Path file) throws IOException {
        try (InputStream bytes = open(file)) {
            return new String(bytes.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> Arrays.stream(line.strip().split(" "))
                            .mapToInt(Integer::parseInt)
                            .sorted()
                            .toArray())
                    .toArray(int[][]::new);
        }
    }

    /** A CSV or ARFF file whose last column is the class. */
    static Instances table(Path file) throws IOException {
        try (InputStream bytes = open(file)) {
            AbstractFileLoader loader = file.toString().endsWith(".arff") ? new ArffLoader() : new CSVLoader();
            loader.setSource(bytes);
            Instances rows = loader.getDataSet();
            rows.setClassIndex(rows.numAttributes() - 1);
            return rows;
        }
    }

    private static InputStream open(Path file) throws IOException {
        InputStream bytes = Files.newInputStream(file);
        return file.toString().endsWith(".gz") ? new GZIPInputStream(bytes) : bytes;
    }
}
