package org.polymine.service.internal.explore;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.service.explore.ColumnProfile;
import org.polymine.service.explore.Explorer;
import org.polymine.warehouse.store.Relation;

/** A basket is a set. A row with no transaction is left out, and a basket whose items are all missing is empty. */
final class BasketCounts {
    private static final int MOST_ITEMS = 10_000;

    private BasketCounts() {}

    static Explorer.Baskets of(Explored table, @Nullable String transaction, @Nullable String item) {
        if (item != null) {
            return count(table, transaction, table.field(item));
        }
        Schema schema = table.relation().schema();
        return count(
                table,
                transaction != null
                        ? transaction
                        : schema.withRole(Role.TRANSACTION).stream()
                                .map(Field::name)
                                .findFirst()
                                .orElse(null),
                schema.withRole(Role.ITEM).stream()
                        .findFirst()
                        .orElseThrow(() -> new RefusedException(
                                "No column has the role item. Name the item column, and the transaction column.")));
    }

    private static Explorer.Baskets count(Explored table, @Nullable String transaction, Field item) {
        boolean sets = item.type() == FieldType.ITEMS;
        if (transaction == null && !sets) {
            throw new RefusedException("Each row has one '" + item.name()
                    + "', so name the column that says which basket a row belongs to.");
        }
        String column = table.relation().column(item.name());
        String pairs = "(SELECT DISTINCT * FROM (SELECT "
                + (transaction == null ? Relation.PLACE : table.relation().column(transaction)) + " AS basket, "
                + (sets ? "unnest(CASE WHEN len(" + column + ") = 0 THEN [NULL] ELSE " + column + " END)" : column)
                + " AS item FROM t) WHERE basket IS NOT NULL)";
        List<Explorer.Size> sizes = table
                .relations()
                .ask("SELECT size, count(*) FROM (SELECT count(item) AS size FROM " + pairs
                        + " GROUP BY basket) GROUP BY size ORDER BY size")
                .stream()
                .map(row -> new Explorer.Size(Explored.whole(row.get(0)), Explored.whole(row.get(1))))
                .toList();
        String counts = "SELECT item, count(*) AS n FROM " + pairs + " WHERE item IS NOT NULL GROUP BY item";
        List<ColumnProfile.Bar> commonest = table.bars(counts + " ORDER BY n DESC, item LIMIT " + MOST_ITEMS);
        return new Explorer.Baskets(
                sizes.stream().mapToLong(Explorer.Size::baskets).sum(),
                commonest.size() < MOST_ITEMS
                        ? commonest.size()
                        : table.relations().count(counts),
                commonest,
                sizes);
    }
}
