package org.polymine.engine.baskets;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.polymine.api.Dataset;
import org.polymine.api.Doubles;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.engine.input.Categories;
import org.polymine.engine.input.Roles;
import org.polymine.engine.table.NamedColumn;
import org.polymine.warehouse.read.SourceFile;
import org.polymine.warehouse.store.Datasets;

/** Settles how the columns of an ordinary table become items. */
final class Attributes {
    private static final int ROWS_LOOKED_AT = 2_000;

    private Attributes() {}

    /** {@code asked} says that the user has called the table an ordinary one, so that nothing is second-guessed. */
    static List<Attribute> of(Dataset data, List<Field> columns, int bins, boolean asked, Consumer<String> warn) {
        if (!asked && data.schema().target().isEmpty()) {
            if (areFlags(data, columns)) {
                warn.accept(
                        "Every column is a flag, so each is an item of the rows that have it set. For items such as "
                                + columns.get(0).name() + "=0 too, set items=values.");
                return columns.stream()
                        .<Attribute>map(column -> new Attribute.Flag(bare(column)))
                        .toList();
            }
            refuseLookalikes(Datasets.head(data, ROWS_LOOKED_AT), columns);
        }
        if (!asked) {
            warn.accept("No column has the role item, so each row was taken as a basket of column=value items.");
        }
        return columns.stream().map(column -> of(data, column, bins)).toList();
    }

    private static Attribute of(Dataset data, Field column, int bins) {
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

    /** Order lines, or baskets read as a table, would give rules that look sound and mean nothing. */
    private static void refuseLookalikes(Table head, List<Field> columns) {
        String remedy = " " + Layout.ADVICE + " If it is an ordinary table, set items=values.";
        Field first = columns.get(0);
        if (SourceFile.suggestsTransaction(first.name())) {
            throw new RefusedException(
                    "'" + first.name() + "' may name the transaction of each row, but no role says so, and"
                            + " more than one column could be the item." + remedy);
        }
        if (rowsShareOneVocabulary(head, columns)) {
            throw new RefusedException("The columns " + Roles.names(columns)
                    + " hold the same words, as where each line is a basket." + remedy);
        }
    }

    /** Columns of ratings or of letters share values too, but there a row soon repeats one. */
    private static boolean rowsShareOneVocabulary(Table head, List<Field> columns) {
        if (columns.stream().anyMatch(column -> column.type().isQuantity())) {
            return false;
        }
        List<NamedColumn> words = columns.stream()
                .map(column -> NamedColumn.in(head, column.name()))
                .toList();
        Map<String, Set<String>> columnsByWord = new HashMap<>();
        int repeating = 0;
        for (int row = 0; row < head.rows(); row++) {
            Set<String> inRow = new HashSet<>();
            boolean repeats = false;
            for (NamedColumn column : words) {
                String word = column.text(row);
                if (word != null && !SourceFile.isFlag(word)) {
                    repeats |= !inRow.add(word);
                    columnsByWord
                            .computeIfAbsent(word, unseen -> new HashSet<>())
                            .add(column.field().name());
                }
            }
            repeating += repeats ? 1 : 0;
        }
        long shared = columnsByWord.values().stream()
                .filter(names -> names.size() > 1)
                .count();
        return 2 * shared > columnsByWord.size() && 10 * repeating < head.rows();
    }
}
