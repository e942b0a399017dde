package org.polymine.engine.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;

/** Makes one row for each item that a customer holds, in an order that owes nothing to that of the user's rows. */
final class Holdings {
    /** Similarities square ratings, and add them up. */
    private static final double MAX_RATING = 1e100;

    private final ItemSets items;
    private final double @Nullable [] ratings;
    private final IntStream.Builder customers = IntStream.builder();
    private final IntStream.Builder held = IntStream.builder();
    private final DoubleStream.Builder means = DoubleStream.builder();
    private long repeats;

    private Holdings(ItemSets items, double @Nullable [] ratings) {
        this.items = items;
        this.ratings = ratings;
    }

    static Table gather(Table table, HoldingColumns columns, Consumer<String> warn) {
        OwnedItems owned = columns.owned();
        Field rating = columns.rating();
        NamedColumn customers = customers(table, owned);
        int[] owners = ((Column.Nominal) customers.column()).toArray();
        if (owned != null) {
            owned.check(table.schema(), owners, "customer", HoldingColumns.ADVICE, warn);
            explainChoice(table.schema(), owned, rating, warn);
        }
        Holdings holdings = new Holdings(
                ItemSets.of(NamedColumn.in(table, columns.item().name())).alphabetical(),
                rating == null ? null : ratings(table, rating, warn));
        int count = customers.field().labels().size();
        RowGroups groups = new RowGroups(owners, count);
        for (int customer = 0; customer < count; customer++) {
            holdings.add(customer, groups.rows(customer));
        }
        if (holdings.repeats > 0) {
            warn.accept("Merged " + Cells.count(holdings.repeats, "repeat") + " of a customer's item"
                    + (rating == null ? "." : ", taking the mean of the ratings."));
        }
        Table rows = holdings.table(customers.field().labels());
        if (rows.rows() == 0) {
            throw new RefusedException(
                    "No customer holds an item: '" + columns.item().name() + "' is empty.");
        }
        return rows;
    }

    /** Numbers ascend and words are alphabetical. A label that no row has is no customer. */
    private static NamedColumn customers(Table table, @Nullable OwnedItems owned) {
        if (owned == null) {
            return Categories.of(new NamedColumn(
                    Field.of("customer", FieldType.WHOLE),
                    new Column.Whole(LongStream.rangeClosed(1, table.rows()).toArray())));
        }
        NamedColumn given = NamedColumn.in(table, owned.owner().name());
        if (given.column() instanceof Column.Nominal codes) {
            @Nullable String[] names = new String[codes.size()];
            for (int row = 0; row < names.length; row++) {
                names[row] =
                        codes.isMissing(row) ? null : given.field().labels().get(codes.code(row));
            }
            return Categories.of(new NamedColumn(Field.of("customer", FieldType.TEXT), new Column.Text(names)));
        }
        return Categories.of(given);
    }

    private static void explainChoice(Schema schema, OwnedItems owned, @Nullable Field rating, Consumer<String> warn) {
        if (owned.guessed()) {
            warn.accept("'" + owned.owner().name() + "' was taken as the customer"
                    + (rating == null ? "" : ", '" + rating.name() + "' as the rating") + " and '"
                    + owned.item().name() + "' as the item. Roles can say otherwise.");
        }
        List<Field> numbers = OwnedItems.spare(schema).stream()
                .filter(field -> Aim.isNumber(field) && !field.equals(owned.owner()) && !field.equals(owned.item()))
                .toList();
        if (rating == null && !numbers.isEmpty() && owned.item().type() != FieldType.ITEMS) {
            warn.accept(
                    "No ratings were read. The role target would make one of " + Roles.names(numbers) + " the rating.");
        }
    }

    private static double[] ratings(Table table, Field rating, Consumer<String> warn) {
        double[] ratings = table.quantity(rating.name()).toDoubles();
        if (Arrays.stream(ratings).anyMatch(value -> Math.abs(value) > MAX_RATING)) {
            throw new RefusedException(
                    "The rating '" + rating.name() + "' holds a value that is infinite or beyond 1e100.");
        }
        long unrated = Arrays.stream(ratings).filter(Double::isNaN).count();
        if (unrated == ratings.length) {
            throw new RefusedException(
                    "The rating '" + rating.name() + "' is missing in every row. Give it the role ignore.");
        } else if (unrated > 0) {
            warn.accept("'" + rating.name() + "' is missing in " + Cells.count(unrated, "row")
                    + ", whose items count as held but not rated.");
        }
        return ratings;
    }

    private void add(int customer, int[] rows) {
        LongStream.Builder unsorted = LongStream.builder();
        for (int row : rows) {
            for (int at = items.sets().start(row); at < items.sets().end(row); at++) {
                unsorted.add(RowGroups.pair(items.sets().code(at), row));
            }
        }
        long[] pairs = unsorted.build().sorted().toArray();
        for (int from = 0, to = 0; from < pairs.length; from = to) {
            while (to < pairs.length && RowGroups.high(pairs[to]) == RowGroups.high(pairs[from])) {
                to++;
            }
            repeats += to - from - 1L;
            customers.add(customer);
            held.add(RowGroups.high(pairs[from]));
            if (ratings != null) {
                means.add(mean(ratings, pairs, from, to));
            }
        }
    }

    private static double mean(double[] ratings, long[] pairs, int from, int to) {
        // Sorted, so that rounding does not depend on the order of the rows.
        return to - from == 1
                ? ratings[RowGroups.low(pairs[from])]
                : Arrays.stream(pairs, from, to)
                        .mapToDouble(pair -> ratings[RowGroups.low(pair)])
                        .filter(rating -> !Double.isNaN(rating))
                        .sorted()
                        .average()
                        .orElse(Double.NaN);
    }

    private Table table(List<String> names) {
        List<NamedColumn> columns = new ArrayList<>();
        columns.add(new NamedColumn(
                Field.nominal("customer", names).withRole(Role.TRANSACTION),
                new Column.Nominal(customers.build().toArray())));
        columns.add(new NamedColumn(
                Field.nominal("item", items.labels()).withRole(Role.ITEM),
                new Column.Nominal(held.build().toArray())));
        if (ratings != null) {
            columns.add(new NamedColumn(
                    Field.of("rating", FieldType.NUMERIC).withRole(Role.TARGET),
                    new Column.Numeric(means.build().toArray())));
        }
        return NamedColumn.toTable(columns);
    }
}
