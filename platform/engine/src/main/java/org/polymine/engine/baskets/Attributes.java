package org.polymine.engine.baskets;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.polymine.api.Dataset;
import org.polymine.api.Doubles;
import org.polymine.api.Field;
import org.polymine.api.Table;
import org.polymine.engine.input.Categories;
import org.polymine.engine.table.NamedColumn;
import org.polymine.warehouse.read.SourceFile;
import org.polymine.warehouse.store.Datasets;

/** Settles how the columns of an ordinary table become items. */
final class Attributes {
    private static final int ROWS_LOOKED_AT = 2_000;

    private Attributes() {}

    /** {@code asked} says that the user has called the table an ordinary one, so that nothing is second-guessed. */
    static List<Attribute> of(Dataset data, List<Field> columns, int bins, boolean asked, Consumer<String> warn) {
        if (columns.stream().anyMatch(column -> isSparse(data, column))) {
            warn.accept("Each row was taken as a basket of its terms, and of any other column=value items.");
        } else if (!asked) {
            Optional<List<Attribute>> flags = flags(data, columns, warn);
            if (flags.isPresent()) {
                return flags.get();
            }
            if (data.schema().target().isEmpty()) {
                new Lookalikes(Datasets.head(data, ROWS_LOOKED_AT), columns).refuse();
            }
            warn.accept("No column has the role item, so each row was taken as a basket of column=value items.");
        }
        return columns.stream().map(column -> of(data, column, bins)).toList();
    }

    /** Empty unless every column is one. */
    static Optional<List<Attribute>> flags(Dataset data, List<Field> columns, Consumer<String> warn) {
        if (!areFlags(data, columns)) {
            return Optional.empty();
        }
        warn.accept("Every column is a flag, so each is an item of the rows that have it set. For items such as "
                + columns.get(0).name() + "=0 too, mine with items=values.");
        return Optional.of(columns.stream()
                .<Attribute>map(column -> new Attribute.Flag(bare(column)))
                .toList());
    }

    /** Such as a term's, whose absence is no item. */
    private static boolean isSparse(Dataset data, Field column) {
        return data instanceof Table table && table.column(column.name()).isSparse();
    }

    private static Attribute of(Dataset data, Field column, int bins) {
        if (isSparse(data, column)) {
            return new Attribute.Flag(bare(column));
        }
        double[] cuts = column.type().isQuantity() ? Quantiles.cuts(data, column.name(), bins) : new double[0];
        return cuts.length == 0
                ? new Attribute.EachValue(bare(column))
                : new Attribute.Binned(bare(column), Doubles.of(cuts));
    }

    private static Field bare(Field column) {
        return new Field(column.name(), column.type(), column.role(), List.of());
    }

    private static boolean areFlags(Dataset data, List<Field> columns) {
        AtomicBoolean flags = new AtomicBoolean(true);
        Consumer<Table> check = batch -> flags.compareAndSet(
                true,
                flags.get()
                        && columns.stream()
                                .allMatch(
                                        column -> labels(batch, column).stream().allMatch(SourceFile::isFlag)));
        check.accept(Datasets.head(data, ROWS_LOOKED_AT));
        if (flags.get()) {
            data.forEachBatch(check);
        }
        return flags.get();
    }

    private static List<String> labels(Table table, Field column) {
        return Categories.of(NamedColumn.in(table, column.name())).field().labels();
    }
}
