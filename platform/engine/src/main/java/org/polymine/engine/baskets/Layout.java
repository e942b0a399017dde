package org.polymine.engine.baskets;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.engine.input.Roles;
import org.polymine.warehouse.read.SourceFile;

/** Where a table keeps its items. */
public sealed interface Layout {
    String ADVICE = "Give one column the role transaction and another the role item (--role COL=ROLE), or read the file"
            + " with --layout baskets (one basket a line) or --layout flags (a 0/1 column for each item).";

    /**
     * In one column, of single items or of sets.
     *
     * @param transaction null where each row is a basket
     * @param guessed whether no role named the transaction
     */
    record Listed(@Nullable Field transaction, Field item, boolean guessed) implements Layout {
        public Listed {
            for (Field field : transaction == null ? List.of(item) : List.of(transaction, item)) {
                if (field.type() == FieldType.NUMERIC) {
                    throw new RefusedException("The column '" + field.name()
                            + "' was read as decimal numbers, in which codes such as 250.1 and"
                            + " 250.10 are one. To use it for baskets, import or read the file with its type as text.");
                }
            }
        }
    }

    /** Each row is a basket, and each of its values an item. */
    record Values(List<Field> columns) implements Layout {}

    /** Refuses columns that can be read neither way. {@code asValues} settles a table that could be read both ways. */
    static Layout of(Schema schema, boolean asValues) {
        List<Field> items = schema.withRole(Role.ITEM);
        List<Field> transactions = schema.withRole(Role.TRANSACTION);
        boolean byId = transactions.isEmpty()
                && schema.withRole(Role.ID).size() == 1
                && items.stream().anyMatch(item -> item.type() != FieldType.ITEMS);
        if (byId) {
            transactions = schema.withRole(Role.ID);
        }
        if (items.size() > 1) {
            throw new RefusedException(
                    "Baskets need one item column, but there are " + Roles.names(items) + ". Give one the role item.");
        }
        if (!items.isEmpty() && (!transactions.isEmpty() || items.get(0).type() == FieldType.ITEMS)) {
            return new Listed(transactions.isEmpty() ? null : transactions.get(0), items.get(0), byId);
        }
        List<Field> rest = undecided(schema);
        if (!asValues && mayBePairs(schema)) {
            return new Listed(
                    transactions.isEmpty() ? rest.get(0) : transactions.get(0),
                    items.isEmpty() ? rest.get(rest.size() - 1) : items.get(0),
                    rest.size() == 2);
        }
        List<Field> described = rest.stream()
                .filter(field -> field.role() == Role.INPUT || field.role() == Role.TARGET)
                .toList();
        if (!items.isEmpty() || !transactions.isEmpty() || described.size() < 2) {
            throw new RefusedException("There is no telling where the baskets are among the columns "
                    + Roles.names(schema.fields()) + ". " + ADVICE);
        }
        return new Values(described);
    }

    /** Whether there are just two columns that could be a transaction and an item. */
    static boolean mayBePairs(Schema schema) {
        int named = schema.withRole(Role.ITEM).size()
                + schema.withRole(Role.TRANSACTION).size();
        List<Field> rest = undecided(schema);
        return rest.size() + named == 2
                && (named > 0
                        || (schema.target().isEmpty()
                                && (schema.withRole(Role.TIME).isEmpty()
                                        || SourceFile.suggestsOwner(rest.get(0).name()))));
    }

    private static List<Field> undecided(Schema schema) {
        return schema.fields().stream()
                .filter(field -> !Set.of(Role.IGNORE, Role.WEIGHT, Role.TIME, Role.ITEM, Role.TRANSACTION)
                        .contains(field.role()))
                .toList();
    }
}
