package org.polymine.kernels.features;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.polymine.api.Capability;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Link;
import org.polymine.api.Network;
import org.polymine.api.Predictive;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.kernels.bins.Weights;
import org.polymine.kernels.statistics.Moments;
import org.polymine.kernels.words.Phrases;

/**
 * The table that a predictor is given, taken apart. Classes are numbered among those that have rows, so a method need
 * not think of empty ones. Arrays are handed out without copying, and must not be changed.
 */
public final class Training {
    /** What every predictor that is built on this class can take. */
    public static final Set<Capability> CAPABILITIES =
            Set.of(Capability.NUMERIC_INPUTS, Capability.NOMINAL_INPUTS, Capability.MISSING_VALUES, Capability.WEIGHTS);

    /** So far below any real sum that its class gets a probability of exactly 0. */
    private static final Network.Unit IMPOSSIBLE = Network.Unit.dense(-1e300);

    private final List<Field> inputs;
    private final List<Column> columns;
    private final Field target;
    private final double[] weights;
    private final int[] labelOfClass;
    private final int[] classes;
    private final double[] numbers;

    public Training(Table table) {
        List<Field> fields = table.schema().fields();
        inputs = table.schema().withRole(Role.INPUT);
        columns = IntStream.range(0, fields.size())
                .filter(index -> fields.get(index).role() == Role.INPUT)
                .mapToObj(table.columns()::get)
                .toList();
        target = table.schema().target().orElseThrow();
        weights = Weights.asRows(table.weights());
        int[] codes = hasClasses() ? table.nominal(target.name()).toArray() : new int[0];
        int[] present = Arrays.stream(codes).distinct().sorted().toArray();
        labelOfClass = present;
        classes = Arrays.stream(codes)
                .map(code -> Arrays.binarySearch(present, code))
                .toArray();
        numbers = hasClasses() ? new double[0] : table.quantity(target.name()).toDoubles();
    }

    public List<Field> inputs() {
        return inputs;
    }

    public Column column(int input) {
        return columns.get(input);
    }

    public boolean hasSparse() {
        return columns.stream().anyMatch(Column::isSparse);
    }

    public Field target() {
        return target;
    }

    public int rows() {
        return weights.length;
    }

    /** Numbers of rows. Weights that average below 1 cannot be counts, and are scaled to average 1. */
    public double[] weights() {
        return weights;
    }

    public double totalWeight() {
        return Arrays.stream(weights).sum();
    }

    /**
     * By what factor the mean weight exceeds 10, or 1. Weights as heavy as a survey's would drown a penalty, so a method
     * that cannot converge without one scales it by this.
     */
    public double excessWeight() {
        return Math.max(1, totalWeight() / rows() / 10);
    }

    public boolean hasClasses() {
        return target.type() == FieldType.NOMINAL;
    }

    /** How many classes have rows. */
    public int classCount() {
        return labelOfClass.length;
    }

    /** Each row's class; empty for a numeric target. */
    public int[] classes() {
        return classes;
    }

    /** The position of a class in the target's labels. */
    public int label(int ofClass) {
        return labelOfClass[ofClass];
    }

    public String className(int ofClass) {
        return target.labels().get(label(ofClass));
    }

    public double[] classWeights() {
        double[] sums = new double[classCount()];
        for (int row = 0; row < classes.length; row++) {
            sums[classes[row]] += weights[row];
        }
        return sums;
    }

    /** Each row's target; empty for classes. */
    public double[] numbers() {
        return numbers;
    }

    /** For a numeric target. */
    public Moments targetMoments() {
        return Moments.of(numbers, weights).orElseThrow();
    }

    /** A numeric target in deviations from its mean; all 0 where it is constant. */
    public double[] standardNumbers() {
        Moments moments = targetMoments();
        return Arrays.stream(numbers)
                .map(number -> moments.deviation() > 0 ? (number - moments.mean()) / moments.deviation() : 0)
                .toArray();
    }

    /** For each label of a nominal input, the weight of its rows. */
    public double[] labelWeights(int input) {
        Column.Nominal codes = (Column.Nominal) column(input);
        double[] sums = new double[inputs.get(input).labels().size()];
        for (int row = 0; row < rows(); row++) {
            if (!codes.isMissing(row)) {
                sums[codes.code(row)] += weights[row];
            }
        }
        return sums;
    }

    /** For a quantity that has some value. */
    public Moments moments(int input) {
        Moments moments = Moments.of(((Column.Quantity) column(input)).toDoubles(), weights)
                .orElseThrow();
        if (!Double.isFinite(moments.range()) || (moments.range() > 0 && !(moments.deviation() > 1e-300))) {
            throw new RefusedException("The values of '" + inputs.get(input).name()
                    + "' are too far apart or too close together for arithmetic. Change their unit.");
        }
        return moments;
    }

    /** Whether an input has two values that differ. */
    public boolean varies(int input) {
        Column column = column(input);
        if (column instanceof Column.Numeric amounts && amounts.stored() < rows()) {
            return amounts.stored() > 0;
        }
        IntToDoubleFunction value =
                column instanceof Column.Nominal codes ? codes::code : ((Column.Quantity) column)::number;
        DoubleSummaryStatistics known = IntStream.range(0, rows())
                .filter(row -> !column.isMissing(row))
                .mapToDouble(value)
                .summaryStatistics();
        return known.getMin() < known.getMax();
    }

    /** Names the inputs that a model leaves unread for want of differences, if there are any. */
    public List<String> idleWarning(IntPredicate idle) {
        List<String> names = IntStream.range(0, inputs.size())
                .filter(idle)
                .mapToObj(input -> inputs.get(input).name())
                .toList();
        return names.isEmpty()
                ? List.of()
                : List.of("Left out as constant or wholly missing: " + Phrases.some(names) + ".");
    }

    /**
     * Finishes a network with a last layer that adds up.
     *
     * @param outputs a unit for each class that has rows, whose sums are the logarithms of the odds; or one for a number
     */
    public Network network(List<Network.Feature> features, List<Network.Layer> hidden, List<Network.Unit> outputs) {
        List<Network.Unit> units = new ArrayList<>(Collections.nCopies(Predictive.outputsFor(target), IMPOSSIBLE));
        for (int output = 0; output < outputs.size(); output++) {
            units.set(hasClasses() ? label(output) : 0, outputs.get(output));
        }
        List<Network.Layer> layers = new ArrayList<>(hidden);
        layers.add(new Network.Layer(Network.Activation.IDENTITY, units));
        return new Network(inputs, target, features, layers, hasClasses() ? Link.SOFTMAX : Link.IDENTITY);
    }
}
