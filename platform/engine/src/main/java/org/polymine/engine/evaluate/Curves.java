package org.polymine.engine.evaluate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Part;
import org.polymine.engine.table.TableBuilder;

/** The ROC, precision-recall, gains and calibration tables of pooled predictions, and the residuals of numbers. */
final class Curves {
    /** A curve keeps every point, up to this many. */
    private static final int POINTS = 500;

    private static final int GAINS_STEPS = 20;
    private static final int CALIBRATION_BINS = 10;
    private static final int MAX_CLASSES = 30;
    private static final int MAX_RESIDUALS = 2000;

    private final HeldOut pooled;
    private final List<String> classes;
    private final Map<Integer, Ranking> rankings = new LinkedHashMap<>();

    /** For the positive class or, with none, for each of the commonest. */
    Curves(HeldOut pooled, Stakes stakes) {
        this.pooled = pooled;
        this.classes = pooled.predictions().classes();
        IntStream.range(0, classes.size())
                .filter(label -> stakes.positive() == Stakes.NO_CLASS || label == stakes.positive())
                .filter(label -> pooled.weight(label) > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(label -> -pooled.weight(label)))
                .limit(MAX_CLASSES)
                .sorted()
                .forEach(label -> rankings.put(label, pooled.standings(label)));
        rankings.values().removeIf(ranking -> ranking.misses(ranking.lastStep()) == 0);
    }

    /** None where the rows are of one class. */
    List<Part> parts() {
        return rankings.isEmpty()
                ? List.of()
                : List.of(
                        part("roc", Form.ROC, Curves::roc, "false_positive_rate", "true_positive_rate", "cutoff"),
                        part(
                                "precision_recall",
                                Form.PRECISION_RECALL,
                                Curves::precision,
                                "recall",
                                "precision",
                                "cutoff"),
                        part("gains", Form.GAINS, Curves::gains, "depth", "gain", "lift", "cutoff"),
                        part("calibration", Form.CALIBRATION, Curves::calibration, "predicted", "observed", "count"));
    }

    private Part part(String name, Form form, Function<Ranking, List<double[]>> points, String... columns) {
        TableBuilder table = new TableBuilder(new Schema(Stream.concat(
                        Stream.of(Field.nominal("class", classes)),
                        Stream.of(columns).map(column -> Field.of(column, FieldType.NUMERIC)))
                .toList()));
        rankings.forEach((label, ranking) -> points.apply(form == Form.CALIBRATION ? pooled.ranking(label) : ranking)
                .forEach(point -> {
                    table.code(label);
                    for (int column = 0; column < point.length; column++) {
                        table.number(
                                pooled.hasPeriods() && columns[column].equals("cutoff") ? Double.NaN : point[column]);
                    }
                    table.endRow();
                }));
        return new Part(name, form, table.build());
    }

    static List<double[]> roc(Ranking ranking) {
        int last = ranking.lastStep();
        return shownSteps(ranking)
                .mapToObj(step -> new double[] {
                    ranking.misses(step) / ranking.misses(last),
                    ranking.hits(step) / ranking.hits(last),
                    ranking.score(step)
                })
                .toList();
    }

    private static List<double[]> precision(Ranking ranking) {
        return shownSteps(ranking)
                .skip(1)
                .mapToObj(step -> new double[] {
                    ranking.hits(step) / ranking.hits(ranking.lastStep()),
                    ranking.hits(step) / ranking.taken(step),
                    ranking.score(step)
                })
                .toList();
    }

    /** Spaced evenly along the ROC curve, so that its steep start keeps its shape. */
    private static IntStream shownSteps(Ranking ranking) {
        int last = ranking.lastStep();
        IntUnaryOperator stretch = step -> (int) (POINTS
                / 2.0
                * (ranking.hits(step) / ranking.hits(last) + ranking.misses(step) / ranking.misses(last)));
        return IntStream.rangeClosed(0, last)
                .filter(step -> last <= POINTS
                        || step == 0
                        || step == last
                        || stretch.applyAsInt(step) > stretch.applyAsInt(step - 1));
    }

    /** A depth that falls among equal scores takes its share of them. */
    private static List<double[]> gains(Ranking ranking) {
        int last = ranking.lastStep();
        List<double[]> points = new ArrayList<>();
        int step = 1;
        for (int slice = 1; slice <= GAINS_STEPS; slice++) {
            double depth = (double) slice / GAINS_STEPS;
            double wanted = depth * ranking.taken(last);
            while (step < last && ranking.taken(step) < wanted) {
                step++;
            }
            double part = (wanted - ranking.taken(step - 1)) / (ranking.taken(step) - ranking.taken(step - 1));
            double gain = (ranking.hits(step - 1) + part * (ranking.hits(step) - ranking.hits(step - 1)))
                    / ranking.hits(last);
            points.add(new double[] {depth, gain, gain / depth, ranking.score(step)});
        }
        return points;
    }

    /** Bins of about equal weight, since a rare class has all its probabilities near 0. */
    private static List<double[]> calibration(Ranking ranking) {
        int last = ranking.lastStep();
        Deque<double[]> points = new ArrayDeque<>();
        double expected = 0;
        for (int step = 1, from = 0; step <= last; step++) {
            expected += ranking.score(step) * (ranking.taken(step) - ranking.taken(step - 1));
            double weight = ranking.taken(step) - ranking.taken(from);
            if (weight > 0 && (step == last || weight >= ranking.taken(last) / CALIBRATION_BINS)) {
                points.push(
                        new double[] {expected / weight, (ranking.hits(step) - ranking.hits(from)) / weight, weight});
                expected = 0;
                from = step;
            }
        }
        return List.copyOf(points);
    }

    /** At most 2,000 rows, evenly spaced; the part {@code predictions} has them all. */
    static Part residuals(HeldOut pooled) {
        TableBuilder table = new TableBuilder(new Schema(Stream.of("prediction", "actual", "residual")
                .map(column -> Field.of(column, FieldType.NUMERIC))
                .toList()));
        int shown = Math.min(MAX_RESIDUALS, pooled.rows());
        for (int place = 0; place < shown; place++) {
            int row = (int) ((long) place * pooled.rows() / shown);
            table.number(pooled.predictions().number(row))
                    .number(pooled.actual(row))
                    .number(pooled.residual(row))
                    .endRow();
        }
        return new Part("residuals", Form.RESIDUALS, table.build());
    }
}
