package org.polymine.plugin.knn;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.api.Field;
import org.polymine.api.Opaque;
import org.polymine.api.Predictor;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;

/** Predicts from the neighbours of each row. */
final class Voting implements Predictor {
    private static final int BLOCK = 128;
    private static final int VALUES_SHOWN = 8;

    /** The platform takes probabilities within 1e-12 as equal, so the winner of a tie needs a little more. */
    private static final double NUDGE = 4e-12;

    private final Opaque model;
    private final Memory memory;
    private final KdTree tree;
    private final Cases cases;
    private final double[] classWeights;

    /** For each axis of categories, the codes that some case has. */
    private final List<BitSet> seen = new ArrayList<>();

    Voting(Opaque model, Memory memory) {
        this.model = model;
        this.memory = memory;
        tree = new KdTree(memory.cases());
        cases = tree.cases();
        classWeights = new double[model.outputs()];
        for (int index = 0; model.predictsClasses() && index < cases.size(); index++) {
            classWeights[(int) cases.outcome(index)] += cases.weight(index);
        }
        for (int axis = 0; axis < cases.dimensions(); axis++) {
            BitSet codes = new BitSet();
            for (int index = 0; cases.axis(axis).nominal() && index < cases.size(); index++) {
                if (!Double.isNaN(cases.value(index, axis))) {
                    codes.set((int) cases.value(index, axis));
                }
            }
            seen.add(codes);
        }
    }

    @Override
    public double[][] predict(Table rows, Context context) {
        return forEachRow(rows, context, model.predictsClasses() ? this::shares : this::mean)
                .toArray(double[][]::new);
    }

    @Override
    public List<List<String>> reasons(Table rows, int count, Context context) {
        return forEachRow(
                rows,
                context,
                nearest -> nearest.stream().limit(count).map(this::describe).toList());
    }

    private <T> List<T> forEachRow(Table rows, Context context, Function<List<Neighbours.Near>, T> verdict) {
        return context
                .parallel(
                        (rows.rows() + BLOCK - 1) / BLOCK,
                        block -> IntStream.range(block * BLOCK, Math.min(rows.rows(), (block + 1) * BLOCK))
                                .mapToObj(row -> {
                                    context.checkCancelled();
                                    return verdict.apply(nearest(rows, row));
                                })
                                .toList())
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<Neighbours.Near> nearest(Table rows, int row) {
        double[] query = new double[cases.dimensions()];
        Arrays.setAll(query, axis -> {
            double value = Axis.read(rows.columns().get(cases.axis(axis).input()), row);
            return cases.axis(axis).nominal() && !seen.get(axis).get((int) value) ? Double.NaN : value;
        });
        List<Neighbours.Near> nearest = tree.search(query, memory.k());
        if (!Double.isFinite(nearest.get(nearest.size() - 1).squared())) {
            throw new RefusedException(
                    "A row is so far from the training rows that its distances overflow. Check the units of its numbers.");
        }
        return nearest;
    }

    /** Each neighbour's share of the vote. By distance, exact matches take it all. */
    private double[] votes(List<Neighbours.Near> nearest) {
        double least = nearest.get(0).squared();
        double[] votes = nearest.stream()
                .mapToDouble(near -> near.weight()
                        * (memory.byDistance() && near.squared() > least ? Math.sqrt(least / near.squared()) : 1))
                .toArray();
        double total = Arrays.stream(votes).sum();
        return Arrays.stream(votes).map(vote -> vote / total).toArray();
    }

    private double[] mean(List<Neighbours.Near> nearest) {
        double[] votes = votes(nearest);
        return new double[] {
            IntStream.range(0, votes.length)
                    .mapToDouble(at -> votes[at] * cases.outcome(nearest.get(at).index()))
                    .sum()
        };
    }

    /** A tied vote goes to the class with the smaller total distance, and then to the one with more training rows. */
    private double[] shares(List<Neighbours.Near> nearest) {
        double[] votes = votes(nearest);
        double[] shares = new double[classWeights.length];
        double[] distances = new double[classWeights.length];
        for (int at = 0; at < votes.length; at++) {
            Neighbours.Near near = nearest.get(at);
            int label = (int) cases.outcome(near.index());
            shares[label] += votes[at];
            distances[label] += near.weight() * Math.sqrt(near.squared());
        }
        double most = Arrays.stream(shares).max().orElseThrow();
        int[] tied = IntStream.range(0, shares.length)
                .filter(label -> shares[label] >= most - 1e-12)
                .toArray();
        if (tied.length > 1) {
            double least = Arrays.stream(tied)
                    .mapToDouble(label -> distances[label])
                    .min()
                    .orElseThrow();
            int winner = Arrays.stream(tied)
                    .filter(label -> distances[label] <= least * Neighbours.TIE)
                    .reduce((best, label) -> classWeights[label] > classWeights[best] ? label : best)
                    .orElseThrow();
            shares[winner] = most + NUDGE;
        }
        return shares;
    }

    /** Such as "red at distance 1 (2 rows): x = 21". */
    private String describe(Neighbours.Near near) {
        StringJoiner values =
                new StringJoiner(", ", ": ", cases.dimensions() > VALUES_SHOWN ? ", ..." : "").setEmptyValue("");
        for (int axis = 0; axis < Math.min(VALUES_SHOWN, cases.dimensions()); axis++) {
            Field input = model.inputs().get(cases.axis(axis).input());
            double value = cases.value(near.index(), axis);
            values.add(input.name() + (Double.isNaN(value) ? " is missing" : " = " + text(input, value)));
        }
        return text(model.target(), cases.outcome(near.index())) + " at distance "
                + digits(Math.sqrt(near.squared()), 3)
                + (near.weight() == 1 ? "" : " (" + digits(near.weight(), 6) + " rows)") + values;
    }

    private static String text(Field field, double value) {
        return switch (field.type()) {
            case NOMINAL -> field.labels().get((int) value);
            case DATE -> LocalDate.ofEpochDay((long) value).toString();
            case TIMESTAMP ->
                LocalDate.EPOCH
                        .atStartOfDay()
                        .plus((long) value, ChronoUnit.MICROS)
                        .toString();
            default -> digits(value, 12);
        };
    }

    private static String digits(double value, int count) {
        return new BigDecimal(value, new MathContext(count))
                .stripTrailingZeros()
                .toPlainString();
    }
}
