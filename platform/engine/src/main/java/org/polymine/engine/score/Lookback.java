package org.polymine.engine.score;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Column;
import org.polymine.api.Derivation;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Ints;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;

/**
 * Takes the preparation that reads across rows, such as lags, out of a pipeline that predicts. What is left scores each row on
 * its own, so rows can then be sampled, repeated and altered to explain it.
 */
final class Lookback {
    private final Pipeline pipeline;
    private final List<Transform.Change> changes;
    private final Function<Derivation, OpenDerivation> opened;
    private final Scorer rest;
    private final Consumer<String> note;

    /** {@code rest} scores by the pipeline's {@link #rest}. */
    Lookback(Pipeline pipeline, Function<Derivation, OpenDerivation> opened, Scorer rest, Consumer<String> note) {
        this.pipeline = pipeline;
        this.changes = pipeline.changes();
        this.opened = opened;
        this.rest = rest;
        this.note = note;
    }

    /** The pipeline that has the lagged columns among its inputs. */
    static Pipeline rest(Pipeline whole) {
        Transform rowByRow = new Transform(whole.changes().stream()
                .filter(change -> across(change).findAny().isEmpty())
                .toList());
        return new Pipeline(Pipeline.of(List.of(rowByRow, whole.last())).stages(), whole.decision());
    }

    private static Stream<Derivation> across(Transform.Change change) {
        return change instanceof Transform.Derive derive && derive.derivation().acrossRows()
                ? Stream.of(derive.derivation())
                : Stream.empty();
    }

    /** The rows with their lagged columns. Where those read a target that is yet to come, its prediction stands in. */
    Table lagged(Table rows) {
        Table lagged = withLags(pipeline.inputs().stream()
                .filter(input -> input.role() == Role.TARGET
                        && !pipeline.predictive().orElseThrow().predictsClasses())
                .findFirst()
                .map(target -> withForecasts(rows, target))
                .orElse(rows));
        noteGaps(lagged);
        return lagged;
    }

    private Table withForecasts(Table given, Field target) {
        double[] values = given.schema().find(target.name()).isPresent()
                ? new ColumnMatcher().numbers(NamedColumn.in(given, target.name()), target)
                : DoubleStream.generate(() -> Double.NaN).limit(given.rows()).toArray();
        Supplier<Table> filled = () -> with(
                given,
                List.of(new NamedColumn(
                        Field.of(target.name(), FieldType.NUMERIC).withRole(Role.TARGET),
                        new Column.Numeric(values.clone()))));
        for (Ints group : awaited(filled.get())) {
            Predictions predictions =
                    rest.fresh().predict(withLags(filled.get()).select(group.toArray()));
            IntStream.range(0, group.size()).forEach(at -> values[group.get(at)] = predictions.number(at));
            note.accept(
                    "Where '" + target.name()
                            + "' is yet to come, later rows look back on its predictions, so their errors grow with each step.");
        }
        return filled.get();
    }

    private List<Ints> awaited(Table rows) {
        return IntStream.range(0, changes.size())
                .boxed()
                .flatMap(index -> across(changes.get(index))
                        .filter(derivation ->
                                derivation.inputs().stream().anyMatch(input -> input.role() == Role.TARGET))
                        .map(derivation -> opened.apply(derivation)
                                .awaited(new MatchedRows(changed(rows, index), new ColumnMatcher()))))
                .findFirst()
                .orElse(List.of());
    }

    private Table withLags(Table rows) {
        List<NamedColumn> lags = new ArrayList<>();
        IntStream.range(0, changes.size())
                .forEach(index -> across(changes.get(index)).forEach(derivation -> {
                    Table changed = changed(rows, index + 1);
                    derivation.outputs().forEach(output -> lags.add(NamedColumn.in(changed, output.name())));
                }));
        return with(rows, lags);
    }

    /** After the first so many changes. */
    private Table changed(Table rows, int count) {
        return Transformer.apply(changes.subList(0, count), rows, new ColumnMatcher(), opened);
    }

    private static Table with(Table rows, List<NamedColumn> columns) {
        Schema added = NamedColumn.toTable(columns).schema();
        return NamedColumn.toTable(Stream.concat(
                        NamedColumn.listOf(rows).stream()
                                .filter(own -> added.find(own.field().name()).isEmpty()),
                        columns.stream())
                .toList());
    }

    private void noteGaps(Table lagged) {
        List<Field> own = pipeline.inputs();
        List<Column> lags = rest.pipeline().inputs().stream()
                .filter(input -> own.stream().noneMatch(given -> given.name().equals(input.name())))
                .map(input -> lagged.column(input.name()))
                .toList();
        long lacking = IntStream.range(0, lagged.rows())
                .filter(row -> lags.stream().anyMatch(lag -> lag.isMissing(row)))
                .count();
        if (lacking > 0) {
            note.accept(
                    "For " + Cells.count(lacking, "row")
                            + ", some earlier values are unknown, so the prediction may be far off. Give a row for every step since training, with its values or without.");
        }
    }
}
