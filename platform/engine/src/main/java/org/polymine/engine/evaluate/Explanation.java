package org.polymine.engine.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Doubles;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Predictive;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.input.Aim;
import org.polymine.engine.input.Categories;
import org.polymine.engine.input.Examples;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Part;
import org.polymine.engine.score.Scorer;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.table.TableBuilder;

/**
 * What each input does for a model, on held-out rows. Importance is the loss when its values are replaced by those of
 * random training rows (Breiman 2001). Sensitivity is the mean prediction with it set to each of some values (Friedman 2001).
 */
final class Explanation {
    private static final int IMPORTANCE_ROWS = 4000;
    private static final int SENSITIVITY_ROWS = 200;
    private static final int GRID = 15;
    private static final int MAX_INPUTS = 500;

    private final Examples examples;
    private final Stakes stakes;
    private final List<NamedColumn> grids;

    /**
     * One fold's share.
     *
     * @param scrambled for each input
     * @param sums for each input, its grid's values one after another and for each of those every output, added over the rows
     */
    record Probe(HeldOut plain, List<HeldOut> scrambled, List<Doubles> sums, double weight) {}

    Explanation(Examples examples, Stakes stakes) {
        this.examples = examples;
        this.stakes = stakes;
        List<Field> inputs = examples.table().schema().withRole(Role.INPUT).stream()
                .filter(input -> input.type() != FieldType.ITEMS)
                .toList();
        if (inputs.size() > MAX_INPUTS) {
            throw new RefusedException("At most " + MAX_INPUTS + " inputs can be explained, and there are "
                    + inputs.size() + ". Ignore some, or evaluate without explain.");
        }
        this.grids = inputs.stream()
                .map(input -> grid(NamedColumn.in(examples.table(), input.name())))
                .toList();
    }

    /** Evenly spaced quantiles of a quantity, or the commonest categories. */
    private static NamedColumn grid(NamedColumn input) {
        NamedColumn ranked = Categories.of(input);
        Column.Nominal codes = (Column.Nominal) ranked.column();
        int[] counts = new int[ranked.field().labels().size()];
        int[] anyRow = new int[counts.length];
        for (int row = 0; row < codes.size(); row++) {
            if (!codes.isMissing(row)) {
                counts[codes.code(row)]++;
                anyRow[codes.code(row)] = row;
            }
        }
        IntStream values = IntStream.range(0, counts.length).filter(value -> counts[value] > 0);
        if (!input.field().type().isQuantity()) {
            values = values.boxed()
                    .sorted(Comparator.comparingInt(value -> -counts[value]))
                    .limit(GRID)
                    .mapToInt(Integer::intValue);
        } else if (counts.length > GRID) {
            int[] sorted = Arrays.stream(codes.toArray())
                    .filter(code -> code >= 0)
                    .sorted()
                    .toArray();
            values = IntStream.range(0, GRID)
                    .map(step -> sorted[(int) ((0.02 + 0.96 * step / (GRID - 1)) * sorted.length)])
                    .distinct();
        }
        return new NamedColumn(
                input.field(),
                input.column().select(values.map(value -> anyRow[value]).toArray()));
    }

    Probe probe(Scorer whole, Examples training, Examples heldOut, int folds, RandomGenerator random) {
        Scorer.RowByRow lagged = whole.rowByRow(heldOut.table());
        Scorer scorer = lagged.scorer();
        Examples test = new Examples(lagged.rows(), heldOut.sourceRows());
        int[] order = Folds.shuffled(test.table().rows(), random);
        Examples many = test.select(Arrays.copyOf(order, Math.min(order.length, 1 + IMPORTANCE_ROWS / folds)));
        Table few = test.table().select(Arrays.copyOf(order, Math.min(order.length, 1 + SENSITIVITY_ROWS / folds)));
        List<HeldOut> scrambled = new ArrayList<>();
        List<Doubles> sums = new ArrayList<>();
        for (NamedColumn grid : grids) {
            int[] donors =
                    random.ints(many.table().rows(), 0, training.table().rows()).toArray();
            NamedColumn drawn = new NamedColumn(
                    grid.field(), training.table().column(grid.field().name()).select(donors));
            scrambled.add(HeldOut.of(many, scorer.predict(drawn.putIn(many.table()))));
            sums.add(sweep(scorer, grid, few));
        }
        return new Probe(
                HeldOut.of(many, scorer.predict(many.table())),
                scrambled,
                sums,
                Arrays.stream(few.weights()).sum());
    }

    private static Doubles sweep(Scorer scorer, NamedColumn grid, Table rows) {
        int count = rows.rows();
        int cells = count * grid.column().size();
        NamedColumn set = new NamedColumn(
                grid.field(),
                grid.column()
                        .select(IntStream.range(0, cells)
                                .map(cell -> cell / count)
                                .toArray()));
        double[][] outputs = scorer.predict(set.putIn(rows.select(
                        IntStream.range(0, cells).map(cell -> cell % count).toArray())))
                .outputs();
        double[] weights = rows.weights();
        double[] sums = new double[grid.column().size() * outputs.length];
        for (int cell = 0; cell < cells; cell++) {
            for (int output = 0; output < outputs.length; output++) {
                sums[cell / count * outputs.length + output] += weights[cell % count] * outputs[output][cell];
            }
        }
        return Doubles.of(sums);
    }

    /** Both list the most important input first. */
    List<Part> parts(List<Probe> probes) {
        List<Measure> measures = Aim.of(examples.target().field()) == Aim.CLASSIFICATION
                ? List.of(Measure.AUC, Measure.ACCURACY)
                : List.of(Measure.RMSE, Measure.MAE);
        HeldOut plain = HeldOut.pooled(probes.stream().map(Probe::plain).toList());
        double[][] losses = new double[grids.size()][];
        Arrays.setAll(losses, input -> {
            HeldOut scrambled = HeldOut.pooled(
                    probes.stream().map(probe -> probe.scrambled().get(input)).toList());
            return measures.stream()
                    .mapToDouble(measure -> measure.merit(plain.measure(measure, stakes))
                            - measure.merit(scrambled.measure(measure, stakes)))
                    .toArray();
        });
        List<Integer> order = IntStream.range(0, grids.size())
                .boxed()
                .sorted(Comparator.comparingDouble(input -> -losses[input][0]))
                .toList();
        TableBuilder importance = new TableBuilder(Schema.of(
                Field.of("column", FieldType.TEXT),
                Field.of(measures.get(0).id() + "_loss", FieldType.NUMERIC),
                Field.of(measures.get(1).id() + "_loss", FieldType.NUMERIC)));
        order.forEach(input -> importance
                .text(grids.get(input).field().name())
                .number(losses[input][0])
                .number(losses[input][1])
                .endRow());
        return List.of(
                new Part("importance", Form.IMPORTANCE, importance.build()),
                new Part("sensitivity", Form.SENSITIVITY, sensitivity(order, probes)));
    }

    private Table sensitivity(List<Integer> order, List<Probe> probes) {
        Field target = examples.target().field();
        int outputs = Predictive.outputsFor(target);
        double weight = probes.stream().mapToDouble(Probe::weight).sum();
        TableBuilder table = new TableBuilder(Schema.of(
                Field.of("column", FieldType.TEXT),
                Field.of("value", FieldType.TEXT),
                Field.of("number", FieldType.NUMERIC),
                Field.of("class", FieldType.TEXT),
                Field.of("prediction", FieldType.NUMERIC)));
        for (int input : order) {
            NamedColumn grid = grids.get(input);
            boolean isNumber =
                    grid.field().type() == FieldType.NUMERIC || grid.field().type() == FieldType.WHOLE;
            for (int cell = 0; cell < grid.column().size() * outputs; cell++) {
                int at = cell;
                int value = cell / outputs;
                if (stakes.positive() == Stakes.NO_CLASS || cell % outputs == stakes.positive()) {
                    table.text(grid.field().name())
                            .text(grid.text(value))
                            .number(isNumber ? ((Column.Quantity) grid.column()).number(value) : Double.NaN)
                            .text(
                                    target.labels().isEmpty()
                                            ? null
                                            : target.labels().get(cell % outputs))
                            .number(probes.stream()
                                            .mapToDouble(probe ->
                                                    probe.sums().get(input).get(at))
                                            .sum()
                                    / weight)
                            .endRow();
                }
            }
        }
        return table.build();
    }
}
