package org.polymine.plugin.svm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Context;
import org.polymine.api.Doubles;
import org.polymine.api.Fitted;
import org.polymine.api.Ints;
import org.polymine.api.Network;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.features.Encoder;
import org.polymine.kernels.features.Folds;
import org.polymine.kernels.features.Terms;
import org.polymine.kernels.features.Training;
import org.polymine.kernels.progress.Progress;

/**
 * A machine for each pair of classes. Of more than two classes, each scores minus the sum of its hinge losses against the
 * others (Allwein, Schapire and Singer, "Reducing multiclass to binary", 2000).
 */
final class Classifier {
    private static final int FOLDS = 3;

    /** With fewer rows, folds mislead more than scoring the training rows does. */
    private static final int LEAST_ROWS_FOR_FOLDS = 30;

    /** Once this many rows have been held out, further folds add little. */
    private static final int ENOUGH_HELD_ROWS = 1500;

    private final Table table;
    private final Training data;
    private final Encoder encoder;
    private final Space space;
    private final double cost;
    private final Context context;
    private final List<Pair> pairs = new ArrayList<>();

    private record Pair(int negative, int positive) {}

    Classifier(Table table, Terms terms, Space space, double cost, Context context) {
        this.table = table;
        this.data = terms.data();
        this.encoder = new Encoder(terms);
        this.space = space;
        this.cost = cost;
        this.context = context;
        for (int negative = 0; negative < data.classCount(); negative++) {
            for (int positive = negative + 1; positive < data.classCount(); positive++) {
                pairs.add(new Pair(negative, positive));
            }
        }
    }

    Result fit() {
        if (pairs.isEmpty()) {
            return Result.of("network", data.network(List.of(), List.of(), List.of(Network.Unit.dense(0))))
                    .withWarnings(List.of("All rows have the same class, so there is no boundary to find."));
        }
        int[] all = IntStream.range(0, data.rows()).toArray();
        Folds folds = new Folds(data, FOLDS, context.random(0));
        int used = data.rows() < LEAST_ROWS_FOR_FOLDS
                ? 0
                : Math.min(FOLDS, 1 + (ENOUGH_HELD_ROWS * FOLDS - 1) / data.rows());
        Progress progress = new Progress(context, 0, 1);
        List<List<Machine>> trained = context.parallel(used + 1, job -> {
            List<Machine> machines = train(job == 0 ? all : folds.rest(job - 1), job + 1);
            progress.advance(1.0 / (used + 1));
            return machines;
        });
        List<Calibration.Scored> scored = used == 0
                ? score(trained.get(0), all, all)
                : IntStream.range(0, used)
                        .boxed()
                        .flatMap(fold -> score(trained.get(fold + 1), folds.rest(fold), folds.held(fold)).stream())
                        .toList();
        Calibration calibration =
                data.classCount() == 2 ? Calibration.ofTwo(scored, context) : Calibration.ofMany(scored);
        List<String> names = pairs.stream()
                .map(pair -> data.className(pair.positive()) + " against " + data.className(pair.negative()))
                .toList();
        return Machine.describe(names, trained.get(0), space)
                .with("network", network(trained.get(0), calibration))
                .withWarnings(
                        calibration.slope() > 0
                                ? List.of()
                                : List.of(
                                        "The machine did no better than chance on held-out rows, so every row gets the class shares."));
    }

    private List<Machine> train(int[] rows, long stream) {
        Map<Integer, List<Integer>> byClass =
                Arrays.stream(rows).boxed().collect(Collectors.groupingBy(row -> data.classes()[row]));
        return context.parallel(pairs.size(), index -> {
            Pair pair = pairs.get(index);
            List<Integer> negatives = byClass.getOrDefault(pair.negative(), List.of());
            List<Integer> positives = byClass.getOrDefault(pair.positive(), List.of());
            if (negatives.isEmpty() || positives.isEmpty()) {
                // A class that a fold lacks loses every contest.
                return new Machine(Network.Unit.dense(positives.isEmpty() ? -1 : 1), 0, 0, true);
            }
            int[] both = Stream.concat(negatives.stream(), positives.stream())
                    .mapToInt(Integer::intValue)
                    .toArray();
            return space.solve(
                    Problem.classification(data, both, pair.positive(), cost),
                    context.random(stream * pairs.size() + index));
        });
    }

    /** The raw scores are the logarithms of the probabilities that an uncalibrated network gives. */
    private List<Calibration.Scored> score(List<Machine> machines, int[] trainedOn, int[] rows) {
        Set<Integer> learned =
                Arrays.stream(trainedOn).mapToObj(row -> data.classes()[row]).collect(Collectors.toSet());
        double[][] shares = context.predict(new Fitted("svm", network(machines, Calibration.NONE)), table.select(rows));
        return IntStream.range(0, rows.length)
                .filter(at -> learned.contains(data.classes()[rows[at]]))
                .mapToObj(at -> new Calibration.Scored(
                        Doubles.of(IntStream.range(0, data.classCount())
                                .mapToDouble(ofClass ->
                                        Math.log(Math.max(Double.MIN_NORMAL, shares[data.label(ofClass)][at])))
                                .toArray()),
                        data.classes()[rows[at]],
                        data.weights()[rows[at]]))
                .toList();
    }

    private Network network(List<Machine> machines, Calibration calibration) {
        Space.Wiring wiring = space.wire(machines);
        if (pairs.size() == 1) {
            return encoder.network(
                    wiring.hidden(),
                    List.of(
                            Network.Unit.dense(0),
                            Encoder.rescaled(wiring.units().get(0), calibration.slope(), calibration.shift())));
        }
        List<Network.Unit> hinges = new ArrayList<>();
        List<Integer> owners = new ArrayList<>();
        for (int index = 0; index < pairs.size(); index++) {
            hinges.add(Encoder.rescaled(wiring.units().get(index), 1, 1));
            owners.add(pairs.get(index).negative());
            hinges.add(Encoder.rescaled(wiring.units().get(index), -1, 1));
            owners.add(pairs.get(index).positive());
        }
        double[] weights = new double[data.classCount() - 1];
        Arrays.fill(weights, -calibration.slope());
        return encoder.network(
                Stream.concat(
                                wiring.hidden().stream(),
                                Stream.of(new Network.Layer(Network.Activation.RECTIFIER, hinges)))
                        .toList(),
                IntStream.range(0, data.classCount())
                        .mapToObj(ofClass -> new Network.Unit(
                                0,
                                Ints.of(IntStream.range(0, owners.size())
                                        .filter(hinge -> owners.get(hinge) == ofClass)
                                        .toArray()),
                                Doubles.of(weights)))
                        .toList());
    }
}
