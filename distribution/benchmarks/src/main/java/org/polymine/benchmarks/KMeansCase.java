package org.polymine.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.polymine.api.Clusters;
import org.polymine.benchmarks.Case.Answer;
import org.polymine.benchmarks.Case.Entrant;
import org.polymine.benchmarks.Case.Work;
import org.polymine.plugin.kmeans.KMeans;
import smile.math.MathEx;
import weka.clusterers.SimpleKMeans;
import weka.core.Attribute;
import weka.core.DenseInstance;
import weka.core.EuclideanDistance;
import weka.core.Instances;

/**
 * One start of 20 iterations on unscaled points. They are drawn from many overlapping clouds, so that no program
 * converges early and all reach about the same sum of squares, which is computed here from their centres.
 */
final class KMeansCase {
    private static final int ROWS = 200_000;
    private static final int COLUMNS = 20;
    private static final int CLOUDS = 100;
    private static final int K = 20;
    private static final int ITERATIONS = 20;
    private static final double TOLERANCE = 0.02;

    /** Smile stops once an iteration gains no more than its tolerance. */
    private static final double NEVER_STOP = Double.NEGATIVE_INFINITY;

    private KMeansCase() {}

    static Case of() {
        return new Case(
                "kmeans",
                List.of(
                        new Entrant(Case.POLYMINE, 0, data -> polymine(points())),
                        new Entrant(Case.SMILE, TOLERANCE, data -> smile(points(), false)),
                        new Entrant(Case.SMILE, TOLERANCE, data -> smile(points(), true)),
                        new Entrant(Case.WEKA, TOLERANCE, data -> weka(points())),
                        scikitLearn("lloyd"),
                        scikitLearn("elkan")));
    }

    private static Entrant scikitLearn(String variant) {
        return new Entrant(
                Case.SCIKIT_LEARN, TOLERANCE, Python.points(KMeansCase::points, "kmeans", K, ITERATIONS, variant));
    }

    private static double[][] points() {
        return Points.clouds(ROWS, COLUMNS, CLOUDS, 1);
    }

    private static Answer answer(double[][] points, double[][] centres) {
        double inertia = Arrays.stream(points)
                .mapToDouble(point -> Arrays.stream(centres)
                        .mapToDouble(centre -> MathEx.squaredDistance(point, centre))
                        .min()
                        .orElseThrow())
                .sum();
        return new Answer(inertia, String.format(Locale.ROOT, "inertia %,.0f", inertia));
    }

    private static void requireAllIterations(int iterations) {
        if (iterations != ITERATIONS) {
            throw new IllegalStateException("The run took " + iterations + " iterations, not " + ITERATIONS);
        }
    }

    private static Work polymine(double[][] points) {
        Map<String, String> params =
                Map.of("k", "" + K, "restarts", "1", "max-iterations", "" + ITERATIONS, "scale", "none");
        return Product.work(new KMeans(), params, Points.table(points), (fit, context) -> {
            requireAllIterations(
                    fit.result().figures().getOrDefault("iterations", 0).intValue());
            return answer(
                    points,
                    fit.result().find(Clusters.class).orElseThrow().clusters().stream()
                            .map(cluster -> cluster.centre().stream()
                                    .mapToDouble(Double::doubleValue)
                                    .toArray())
                            .toArray(double[][]::new));
        });
    }

    /** Smile offers plain Lloyd and a variant that filters through a tree. */
    private static Work smile(double[][] points, boolean withTree) {
        return () -> {
            MathEx.setSeed(1);
            smile.clustering.KMeans model = withTree
                    ? smile.clustering.KMeans.fit(points, K, ITERATIONS, NEVER_STOP)
                    : smile.clustering.KMeans.lloyd(points, K, ITERATIONS, NEVER_STOP);
            return () -> answer(points, model.centroids);
        };
    }

    private static Work weka(double[][] points) {
        ArrayList<Attribute> axes = new ArrayList<>();
        IntStream.range(0, COLUMNS).forEach(axis -> axes.add(new Attribute("x" + axis)));
        Instances rows = new Instances("points", axes, ROWS);
        Arrays.stream(points).forEach(point -> rows.add(new DenseInstance(1, point)));
        return () -> {
            EuclideanDistance unscaled = new EuclideanDistance();
            unscaled.setDontNormalize(true);
            CountedKMeans model = new CountedKMeans();
            model.setDistanceFunction(unscaled);
            model.setNumClusters(K);
            model.setMaxIterations(ITERATIONS);
            model.setDontReplaceMissingValues(true);
            model.setFastDistanceCalc(true);
            model.setNumExecutionSlots(Runtime.getRuntime().availableProcessors());
            model.buildClusterer(rows);
            return () -> {
                requireAllIterations(model.iterations());
                return answer(
                        points,
                        model.getClusterCentroids().stream()
                                .map(weka.core.Instance::toDoubleArray)
                                .toArray(double[][]::new));
            };
        };
    }

    /** Weka shows its iterations to subclasses only. */
    private static final class CountedKMeans extends SimpleKMeans {
        private static final long serialVersionUID = 1;

        int iterations() {
            return m_Iterations;
        }
    }
}
