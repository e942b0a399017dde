package org.polymine.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.polymine.api.Clusters;
import org.polymine.api.Column;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.benchmarks.Case.Answer;
import org.polymine.benchmarks.Case.Entrant;
import org.polymine.benchmarks.Case.Work;
import org.polymine.engine.score.Scorer;
import org.polymine.plugin.dbscan.Dbscan;
import org.polymine.plugin.hierarchical.Hierarchical;
import org.polymine.plugin.isolationforest.IsolationForest;

/** DBSCAN, hierarchical clustering and isolation forests beside scikit-learn, on unscaled clouds of points. */
final class DiscoveryCases {
    private static final int ROWS = 100_000;
    private static final int ROWS_OF_A_TREE = 10_000;
    private static final int COLUMNS = 10;
    private static final int CLOUDS = 20;
    private static final double REACH = 10;
    private static final int MIN_POINTS = 10;

    /** So many of the first rows are moved at random, for the forest to find. */
    private static final int STRAYS = 1000;

    private DiscoveryCases() {}

    static List<Case> all() {
        return List.of(
                dbscan(2, 0.1),
                dbscan(5, 0.9),
                hierarchical("ward"),
                hierarchical("average"),
                hierarchical("complete"),
                hierarchical("single"),
                isolationForest());
    }

    private static Case of(String name, Case.Loader own, double tolerance, Python peer) {
        return new Case(
                name, List.of(new Entrant(Case.POLYMINE, 0, own), new Entrant(Case.SCIKIT_LEARN, tolerance, peer)));
    }

    private static Case dbscan(int columns, double eps) {
        Supplier<double[][]> points = () -> Points.clouds(ROWS, columns, CLOUDS, REACH);
        Map<String, String> params = Map.of("eps", "" + eps, "min-points", "" + MIN_POINTS, "scale", "none");
        return of(
                "dbscan-" + columns,
                data -> Product.work(
                        new Dbscan(), params, Points.table(points.get()), (fit, context) -> counts(fit.result())),
                0,
                Python.points(points, "dbscan", eps, MIN_POINTS));
    }

    /** The three counts, as the digits of one number. */
    private static Answer counts(Result result) {
        int clusters = result.find(Clusters.class).orElseThrow().clusters().size();
        long noise = result.figures().getOrDefault("noise", 0).longValue();
        double cores = result.figures().getOrDefault("core_points", 0).doubleValue();
        return new Answer(
                1e12 * clusters + 1e6 * noise + cores,
                String.format(Locale.ROOT, "%,d clusters, %,d noise", clusters, noise));
    }

    private static Case hierarchical(String linkage) {
        Supplier<double[][]> points = () -> Points.clouds(ROWS_OF_A_TREE, COLUMNS, CLOUDS, REACH);
        Map<String, String> params = Map.of("linkage", linkage, "k", "" + CLOUDS, "scale", "none");
        return of(
                "hierarchical-" + linkage,
                data -> Product.work(new Hierarchical(), params, Points.table(points.get()), (fit, context) -> {
                    Table merges = (Table)
                            fit.result().find(Report.class).orElseThrow().table();
                    double sum =
                            Arrays.stream(merges.quantity("height").toDoubles()).sum();
                    return new Answer(sum, String.format(Locale.ROOT, "heights add up to %,.3f", sum));
                }),
                1e-9,
                Python.points(points, "hierarchical", linkage, CLOUDS));
    }

    private static Case isolationForest() {
        return of(
                "isolation-forest",
                data -> isolate(Points.table(withStrays())),
                0.02,
                Python.points(DiscoveryCases::withStrays, "isolation-forest", STRAYS));
    }

    private static double[][] withStrays() {
        double[][] points = Points.clouds(ROWS, COLUMNS, CLOUDS, REACH);
        SplittableRandom random = new SplittableRandom(2);
        for (double[] stray : Arrays.copyOf(points, STRAYS)) {
            Arrays.setAll(stray, axis -> stray[axis] + 3 * random.nextGaussian());
        }
        return points;
    }

    private static Work isolate(Table table) {
        return Product.work(new IsolationForest(), Map.of(), table, (learner, examples, context) -> {
            Scorer scorer =
                    learner.scorer(requireNonNull(learner.fit(examples, context).model()), context);
            double[] scores = ((Column.Numeric)
                            scorer.judge(scorer.prepare(examples)).get(0).column())
                    .toDoubles();
            return () -> {
                double wins = Arrays.stream(scores, 0, STRAYS)
                        .map(stray -> (double) Arrays.stream(scores, STRAYS, ROWS)
                                .filter(score -> score < stray)
                                .count())
                        .sum();
                double auc = wins / STRAYS / (ROWS - STRAYS);
                // Only ordinary rows can agree, since Polymine scores rows beyond a tree's sample higher by design.
                double mean = Arrays.stream(scores, STRAYS, ROWS).average().orElseThrow();
                return new Answer(mean, String.format(Locale.ROOT, "mean score %.3f, AUC %.3f", mean, auc));
            };
        });
    }
}
