package org.polymine.benchmarks;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Measures the built product's predictors: accuracy beside Weka's, the contest on adult, and the time to score a row over REST. */
public final class PredictionBenchmark {
    private static final int REPEATS = 3;
    private static final int REQUESTS = 10_000;

    /** Ours, and its counterpart in the reference. */
    private static final List<List<String>> PAIRS = List.of(
            List.of("c45", "J48"),
            List.of("cart", "J48"),
            List.of("ripper", "JRip"),
            List.of("naive-bayes", "NaiveBayes"),
            List.of("{algorithm: knn, params: {k: 3}}", "IBk -K 3"),
            List.of("svm", "SMO"),
            List.of("logistic-regression", "Logistic"),
            List.of("random-forest", "RandomForest"),
            List.of("adaboost", "AdaBoostM1"),
            List.of("bagging", "Bagging"));

    private static final List<String> WITHOUT_COUNTERPART = List.of(
            "id3", "chaid", "rough-set", "genetic-rules", "mlp", "rbf-network", "gradient-boosting", "stacking");

    private static final String APPLICANT = """
            {"age": %d, "workclass": "Private", "fnlwgt": 77516, "education": "Bachelors", "education-num": %d,
             "marital-status": "Married-civ-spouse", "occupation": "Sales", "relationship": "Husband", "race": "White",
             "sex": "Male", "capital-gain": 0, "capital-loss": null, "hours-per-week": 40, "native-country": "Canada"}""";

    private final BuiltProduct product;
    private final Path shared;
    private final Path train;
    private final Path test;

    private PredictionBenchmark(BuiltProduct product, Path shared) {
        this.product = product;
        this.shared = shared;
        this.train = shared.resolve("data/tables/adult-train.csv.gz");
        this.test = shared.resolve("data/tables/adult-test.csv.gz");
    }

    /** Takes the {@code polymine} command, a folder for {@code prediction.md}, and the shared folder. */
    public static void main(String[] args) throws Exception {
        try (BuiltProduct product = new BuiltProduct(Path.of(args[0]), Path.of(args[1]), "")) {
            PredictionBenchmark benchmark =
                    new PredictionBenchmark(product, Path.of(args[2]).toAbsolutePath());
            List<String> lines = Stream.of(benchmark.adult(), benchmark.latency(), benchmark.accuracy())
                    .flatMap(table -> Stream.concat(table.stream(), Stream.of("")))
                    .toList();
            Files.write(Path.of(args[1], "prediction.md"), lines);
            lines.forEach(System.out::println);
        }
    }

    private List<String> accuracy() throws Exception {
        List<List<String>> reference = Files.readAllLines(shared.resolve("reference/weka-cv.tsv")).stream()
                .skip(1)
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
        List<String> sets = reference.stream().map(row -> row.get(0)).distinct().toList();
        List<String> lines =
                new ArrayList<>(List.of("| method | accuracy | counterpart | its accuracy |", "|---|--:|---|--:|"));
        for (List<String> pair : PAIRS) {
            double theirs = reference.stream()
                    .filter(row -> row.get(1).equals(pair.get(1)))
                    .mapToDouble(row -> Double.parseDouble(row.get(3)))
                    .average()
                    .orElseThrow();
            lines.add(row(
                    "| `%s` | %.2f | %s | %.2f |", pair.get(0), meanAccuracy(pair.get(0), sets), pair.get(1), theirs));
        }
        for (String method : WITHOUT_COUNTERPART) {
            lines.add(row("| `%s` | %.2f | | |", method, meanAccuracy(method, sets)));
        }
        return lines;
    }

    /** In percent. One task takes all the data sets, and publishes each summary. */
    private double meanAccuracy(String recipe, List<String> sets) throws Exception {
        StringBuilder task = new StringBuilder("name: accuracy\nsteps:\n");
        for (String set : sets) {
            task.append(row(
                    "  %1$s: {source: '%2$s'}%n  %1$s-test: {evaluate: %3$s, data: %1$s, repeats: %4$d}%n"
                            + "  %1$s-summary: {publish: %1$s-test, part: summary, as: %1$s}%n",
                    set, shared.resolve("data/uci/" + set + ".arff"), recipe, REPEATS));
        }
        Path out = product.folder().resolve("summaries");
        product.run(
                "run", Files.writeString(product.folder().resolve("task.yaml"), task), "--out", out, "--format", "csv");
        double sum = 0;
        for (String set : sets) {
            sum += figure(Files.readString(out.resolve(set + ".csv")), "accuracy");
        }
        return 100 * sum / sets.size();
    }

    private List<String> adult() throws Exception {
        double boosted = figure(
                product.run(
                        "evaluate",
                        "gradient-boosting",
                        train,
                        "--target",
                        "income",
                        "--test",
                        test,
                        "--part",
                        "summary",
                        "--format",
                        "csv"),
                "auc");
        Path result = product.folder().resolve("contest.result");
        double seconds = BuiltProduct.seconds(
                () -> product.run("compare", train, "--target", "income", "--test", test, "--out", result));
        String winner =
                product.run("show", result, "--format", "csv").lines().toList().get(1);
        return List.of(
                "| on adult | test AUC | seconds |",
                "|---|--:|--:|",
                row("| `gradient-boosting` | %.4f | |", boosted),
                row(
                        "| `compare`, won by `%s` | %.4f | %.1f |",
                        String.join(" ", List.of(winner.split(",", -1)).subList(1, 3))
                                .replace("\"", "")
                                .strip(),
                        figure(product.run("show", result, "--part", "summary", "--format", "csv"), "auc"),
                        seconds));
    }

    private List<String> latency() throws Exception {
        List<String> methods = List.of("c45", "gradient-boosting", "knn");
        product.run("table", "import", train, "--as", "adult", "--target", "income");
        String steps = methods.stream()
                .map(method -> row("%1$s: {mine: %1$s, data: adult}, %1$s-name: {register: %1$s, as: %1$s}", method))
                .collect(joining(", "));
        product.run(
                "task",
                "save",
                Files.writeString(
                        product.folder().resolve("task.yaml"),
                        "{name: models, steps: {adult: {source: adult}, " + steps + "}}"));
        product.run("task", "run", "models");
        List<String> lines =
                new ArrayList<>(List.of("| model | first, ms | median | 99th percentile |", "|---|--:|--:|--:|"));
        try (BuiltProduct.Server server = product.serve()) {
            for (String method : methods) {
                double[] millis = new double[REQUESTS];
                for (int request = 0; request < REQUESTS; request++) {
                    String body = row(APPLICANT, 17 + request % 60, 1 + request % 16);
                    millis[request] =
                            1000 * BuiltProduct.seconds(() -> server.call("models/" + method + "/score", body));
                }
                double first = millis[0];
                Arrays.sort(millis);
                lines.add(row(
                        "| `%s` | %.0f | %.2f | %.2f |",
                        method, first, millis[REQUESTS / 2], millis[REQUESTS * 99 / 100]));
            }
        }
        return lines;
    }

    private static double figure(String summary, String name) {
        return summary.lines()
                .filter(line -> line.startsWith(name + ","))
                .mapToDouble(line -> Double.parseDouble(line.substring(name.length() + 1)))
                .findFirst()
                .orElseThrow();
    }

    @SuppressWarnings("AnnotateFormatMethod") // That annotation's library is not a dependency.
    private static String row(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
