package org.polymine.engine.input;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;

/**
 * Where a table keeps its baskets.
 *
 * @param transaction null where each row is a basket
 * @param guessed whether no roles said so, and two columns were taken as (transaction, item)
 */
record BasketColumns(@Nullable Field transaction, Field item, boolean guessed) {
    static final String ADVICE =
            "Give one column the role transaction and another the role item (--role COL=ROLE), or read"
                    + " the file with --layout baskets (one basket a line) or --layout flags (a 0/1 column for each item).";

    BasketColumns {
        for (Field field : transaction == null ? List.of(item) : List.of(transaction, item)) {
            if (field.type() == FieldType.NUMERIC) {
                throw new RefusedException("The column '" + field.name()
                        + "' was read as decimal numbers, in which codes such as 250.1 and"
                        + " 250.10 are one. To use it for baskets, import or read the file with its type as text.");
            }
        }
    }

    static BasketColumns of(Schema schema, Descriptor method) {
        List<Field> items = schema.withRole(Role.ITEM);
        List<Field> transactions = schema.withRole(Role.TRANSACTION);
        if (items.size() > 1) {
            throw new RefusedException(method.id() + " needs one item column, but there are " + Roles.names(items)
                    + ". Give one the role item.");
        }
        if (!items.isEmpty() && (!transactions.isEmpty() || items.get(0).type() == FieldType.ITEMS)) {
            return new BasketColumns(transactions.isEmpty() ? null : transactions.get(0), items.get(0), false);
        }
        List<Field> rest = schema.fields().stream()
                .filter(field -> !Set.of(Role.IGNORE, Role.WEIGHT, Role.ITEM, Role.TRANSACTION)
                        .contains(field.role()))
                .toList();
        if (rest.size() + items.size() + transactions.size() != 2) {
            throw new RefusedException(method.id() + " needs baskets, and cannot tell where they are among the columns "
                    + Roles.names(schema.fields()) + ". " + ADVICE);
        }
        return new BasketColumns(
                transactions.isEmpty() ? rest.get(0) : transactions.get(0),
                items.isEmpty() ? rest.get(rest.size() - 1) : items.get(0),
                rest.size() == 2);
    }
}
