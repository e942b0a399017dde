package org.polymine.engine.input;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.engine.table.Cells;

/**
 * The columns that say whose item a row holds, for sequences and recommendations.
 *
 * @param owner the sequence or the customer
 * @param guessed whether either column has no role that says so
 */
record OwnedItems(Field owner, Field item, boolean guessed) {
    private static final Set<Role> UNASSIGNED = Set.of(Role.INPUT, Role.TEXT);

    OwnedItems {
        requireCodes(owner);
        requireCodes(item);
    }

    /** What roles leave open is taken from the spare columns, if exactly those are left: the owner first. */
    static Optional<OwnedItems> of(Schema schema, List<Field> spare, Descriptor method) {
        Optional<Field> owner = owner(schema, method);
        Optional<Field> item = only(schema, Role.ITEM, method);
        int open = (owner.isPresent() ? 0 : 1) + (item.isPresent() ? 0 : 1);
        return open > 0 && spare.size() != open
                ? Optional.empty()
                : Optional.of(new OwnedItems(
                        owner.orElseGet(() -> spare.get(0)), item.orElseGet(() -> spare.get(open - 1)), open > 0));
    }

    /** The column with the role transaction, or else id. */
    static Optional<Field> owner(Schema schema, Descriptor method) {
        return only(schema, Role.TRANSACTION, method).or(() -> only(schema, Role.ID, method));
    }

    static Optional<Field> only(Schema schema, Role role, Descriptor method) {
        List<Field> holders = schema.withRole(role);
        if (holders.size() > 1) {
            throw new RefusedException(method.id() + " needs one column with the role " + role.id() + ", but "
                    + Roles.names(holders) + " have it. Give the others the role ignore (--role COL=ignore).");
        }
        return holders.stream().findFirst();
    }

    /** The columns whose roles say nothing here. */
    static List<Field> spare(Schema schema) {
        return schema.fields().stream()
                .filter(field -> UNASSIGNED.contains(field.role()))
                .toList();
    }

    private static void requireCodes(Field field) {
        if (field.type() == FieldType.NUMERIC) {
            throw new RefusedException("The column '" + field.name()
                    + "' was read as decimal numbers, in which codes such as 250.1 and 250.10 are one. Give it its role,"
                    + " or import or read the file with its type as text.");
        }
    }

    /**
     * Refuses a column that only numbers the rows, as one that the reader took for an id may, and notes the rows that
     * have no owner.
     *
     * @param owners the code of each row's owner, which is negative where it has none
     */
    void check(Schema schema, int[] owners, String noun, String advice, Consumer<String> warn) {
        long unowned = Arrays.stream(owners).filter(code -> code < 0).count();
        if (unowned == owners.length) {
            throw new RefusedException("There is no " + noun + ": '" + owner.name() + "' is missing in every row.");
        }
        BitSet distinct = new BitSet();
        Arrays.stream(owners).filter(code -> code >= 0).forEach(distinct::set);
        if (owner.role() != Role.TRANSACTION
                && item.type() != FieldType.ITEMS
                && distinct.cardinality() == owners.length - unowned) {
            throw new RefusedException("No value of '" + owner.name() + "' repeats, so it does not look like the "
                    + noun + " that a row belongs to. " + advice);
        }
        if (owner.role() == Role.TRANSACTION && !schema.withRole(Role.ID).isEmpty()) {
            warn.accept("'" + owner.name() + "' names the " + noun + ". To use " + Roles.names(schema.withRole(Role.ID))
                    + " instead, give that the role transaction.");
        }
        if (unowned > 0) {
            warn.accept("Left out " + Cells.count(unowned, "row") + " with no '" + owner.name() + "'.");
        }
    }

    /** Whether a column is named like how many were bought, or for how much, and so is neither a time nor a rating. */
    static boolean isAmount(Field column) {
        return column.name()
                .matches(
                        "(?i)(.*[^a-z])?(qty|quantity|units?|count|amount|price|cost|total|revenue|sales|数量|金额|수량)([^a-z].*)?");
    }
}
