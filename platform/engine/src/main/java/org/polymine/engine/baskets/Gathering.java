package org.polymine.engine.baskets;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.TableWriter;
import org.polymine.engine.input.Categories;
import org.polymine.engine.input.Inputs;
import org.polymine.engine.input.Roles;
import org.polymine.engine.table.Batches;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.work.RunContext;
import org.polymine.warehouse.store.Datasets;

/**
 * Gathers rows into one set of items for each basket. A table that is not in memory is read once and dealt into shares
 * in scratch space, by a hash of the transaction, so its rows may come in any order and only one share is held at a time.
 */
public final class Gathering {
    private static final int ROWS_IN_A_SHARE = 400_000;

    /** Each open share holds a block of rows in memory. */
    private static final int MOST_SHARES = 512;

    private static final int FEW_BASKETS = 20;

    private final Dataset data;
    private final Itemizer itemizer;
    private final Consumer<String> warn;
    private final Layout.@Nullable Listed listed;
    private final @Nullable Field transaction;
    private final Optional<Field> name;
    private final Optional<Field> weight;
    private final ItemCoder coder = new ItemCoder(this::itemColumns);
    private long rowsRead;
    private long itemless;

    /** A column of the itemizer's that the data lacks makes no items. */
    public Gathering(Dataset data, Itemizer itemizer, Consumer<String> warn) {
        this.data = data;
        this.itemizer = itemizer;
        this.warn = warn;
        listed = itemizer.attributes().isEmpty() ? listed(data.schema()) : null;
        transaction = listed == null ? null : listed.transaction();
        name = Optional.ofNullable(transaction)
                .or(() -> data.schema().withRole(Role.ID).stream().findFirst());
        weight = Inputs.weight(data.schema());
    }

    private static Layout.Listed listed(Schema schema) {
        if (Layout.of(schema, false) instanceof Layout.Listed listed) {
            return listed;
        }
        throw new RefusedException(
                "These rules are about baskets, and there is no telling where those are among the columns "
                        + Roles.names(schema.fields()) + ". " + Layout.ADVICE);
    }

    public Gathered run(RunContext context) {
        return run(context, ROWS_IN_A_SHARE);
    }

    Gathered run(RunContext context, int rowsInAShare) {
        if (data.rowCount() == 0) {
            throw new RefusedException("The data has no rows, so there are no baskets.");
        }
        long unit =
                weight.map(column -> Weighing.unit(data, column.name(), warn)).orElse(1L);
        List<? extends Dataset> shares = data instanceof Table || data.rowCount() <= rowsInAShare
                ? List.of(slim(Datasets.load(data)))
                : deal(
                        transaction == null ? 1 : (int) Math.min(MOST_SHARES, 1 + data.rowCount() / rowsInAShare),
                        context);

        Catalogue catalogue = new Catalogue(coder, itemizer.hierarchy(), warn);
        Schema schema = schema(catalogue.labels(), FieldType.WHOLE);
        Merger merger = new Merger(catalogue, coder.names().size(), schema, unit, transaction != null, context);
        Dataset baskets = shares.size() == 1
                ? Batches.map(shares.get(0), schema, context, merger::merge)
                : Batches.collect(
                        schema,
                        context,
                        sink -> shares.forEach(share -> sink.accept(merger.merge(Datasets.load(share)))));
        report(merger);
        if (baskets.rowCount() == 0) {
            throw new RefusedException(
                    merger.baskets() == 0
                            ? "There are no baskets: '" + name.orElseThrow().name() + "' is missing in every row."
                            : "There are no baskets: every weight is 0.");
        }
        return Gathered.of(baskets, unit, catalogue.parents());
    }

    private Schema schema(List<String> labels, FieldType weights) {
        List<Field> fields = new ArrayList<>(List.of(Field.items(Gathered.ITEMS, labels)));
        weight.ifPresent(column -> fields.add(Field.of("weight", weights).withRole(Role.WEIGHT)));
        fields.add(name.orElse(Field.of("row", FieldType.WHOLE))
                .withName(Gathered.NAME)
                .withRole(Role.ID));
        return new Schema(fields);
    }

    /** A batch's items in the coder's codes, any weights as they were given, and the name of each row's basket. */
    private Table slim(Table batch) {
        long first = rowsRead + 1;
        rowsRead += batch.rows();
        List<Column> columns = new ArrayList<>(List.of(coder.read(batch)));
        weight.ifPresent(column -> columns.add(new Column.Numeric(batch.weights())));
        columns.add(name.map(column -> batch.column(column.name()))
                .orElseGet(() ->
                        new Column.Whole(LongStream.rangeClosed(first, rowsRead).toArray())));
        return new Table(schema(List.of(), FieldType.NUMERIC), columns);
    }

    private List<NamedColumn> itemColumns(Table batch) {
        if (listed == null) {
            return itemizer.attributes().stream()
                    .filter(attribute ->
                            batch.schema().find(attribute.field().name()).isPresent())
                    .map(attribute -> attribute.items(
                            NamedColumn.in(batch, attribute.field().name())))
                    .toList();
        }
        NamedColumn items = NamedColumn.in(batch, listed.item().name());
        itemless += IntStream.range(0, batch.rows())
                .filter(items.column()::isMissing)
                .count();
        return List.of(items.field().type() == FieldType.ITEMS ? items : Categories.of(items));
    }

    private List<Dataset> deal(int count, RunContext context) {
        List<TableWriter> writers = Stream.generate(() -> context.write(schema(List.of(), FieldType.NUMERIC)))
                .limit(count)
                .toList();
        List<TableWriter.Section> shares =
                writers.stream().map(writer -> writer.section(0)).toList();
        context.watched(data).forEachBatch(batch -> {
            Table rows = slim(batch);
            int names = rows.columns().size() - 1;
            for (int row = 0; row < rows.rows(); row++) {
                long hash = Objects.hashCode(rows.value(row, names)) * 0x9E3779B97F4A7C15L;
                Batches.copy(rows, row, shares.get((int) ((hash >>> Integer.SIZE) % count)));
            }
        });
        shares.forEach(TableWriter.Section::close);
        return writers.stream().map(TableWriter::finish).toList();
    }

    private void report(Merger merger) {
        if (listed != null && transaction != null) {
            if (listed.guessed()) {
                if (merger.baskets() == rowsRead - merger.unassigned()) {
                    throw new RefusedException("No value of '" + transaction.name()
                            + "' repeats, so the rows do not look like (transaction, item) pairs. " + Layout.ADVICE);
                }
                if (merger.baskets() <= FEW_BASKETS && merger.repeats() > rowsRead * 3 / 4) {
                    throw new RefusedException("As (transaction, item) pairs, nearly all rows would be repeats within "
                            + Cells.count(merger.baskets(), "basket")
                            + ". If it is an ordinary table, set items=values. Otherwise give '"
                            + transaction.name() + "' the role transaction (--role COL=ROLE).");
                }
                warn.accept("No column has the role transaction, so '" + transaction.name()
                        + "' was taken as the transaction and '" + listed.item().name() + "' as the item.");
            }
            if (merger.unassigned() > 0) {
                warn.accept("Left out " + Cells.count(merger.unassigned(), "row") + " with no '" + transaction.name()
                        + "'.");
            }
            if (itemless > 0) {
                warn.accept("'" + listed.item().name() + "' is missing in " + Cells.count(itemless, "row")
                        + ", whose baskets still count.");
            }
        }
        merger.report(warn);
    }
}
