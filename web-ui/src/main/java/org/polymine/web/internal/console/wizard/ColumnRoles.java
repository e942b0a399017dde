package org.polymine.web.internal.console.wizard;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;

/** A table's columns with the roles that the task gives them. */
final class ColumnRoles {
    private static final Set<Role> ONE_COLUMN_ONLY = EnumSet.of(Role.TARGET, Role.WEIGHT, Role.TRANSACTION, Role.ITEM);

    private final Schema schema;
    private final Map<String, Role> changed = new LinkedHashMap<>();

    ColumnRoles(Schema schema) {
        this.schema = schema;
    }

    List<Field> fields() {
        return schema.fields().stream()
                .map(field -> field.withRole(changed.getOrDefault(field.name(), field.role())))
                .toList();
    }

    Optional<Field> holder(Role role) {
        return fields().stream().filter(field -> field.role() == role).findFirst();
    }

    void assign(String column, Role role) {
        if (ONE_COLUMN_ONLY.contains(role)) {
            release(role);
        }
        set(column, role);
    }

    /** A column that loses a role gets its own back, or else becomes an input. */
    void release(Role role) {
        holder(role)
                .map(field -> schema.field(field.name()))
                .ifPresent(original -> set(
                        original.name(),
                        original.role() == role || ONE_COLUMN_ONLY.contains(original.role())
                                ? Role.INPUT
                                : original.role()));
    }

    private void set(String column, Role role) {
        if (schema.field(column).role() == role) {
            changed.remove(column);
        } else {
            changed.put(column, role);
        }
    }

    /** Whether each row is a basket already. */
    boolean holdsBaskets() {
        return holder(Role.ITEM)
                .filter(field -> field.type() == FieldType.ITEMS)
                .isPresent();
    }

    boolean looksLikeBaskets() {
        List<Field> open = undecided();
        return holder(Role.ITEM).isPresent()
                || (open.size() == 2 && !open.get(1).type().isQuantity());
    }

    /** Takes two columns with no such roles, beside any times and weights, as transactions and their items. */
    void suggestBaskets() {
        List<Field> open = undecided();
        if (open.size() == 2
                && holder(Role.ITEM).isEmpty()
                && holder(Role.TRANSACTION).isEmpty()) {
            assign(open.get(0).name(), Role.TRANSACTION);
            assign(open.get(1).name(), Role.ITEM);
        }
    }

    private List<Field> undecided() {
        return fields().stream()
                .filter(field ->
                        !EnumSet.of(Role.TIME, Role.WEIGHT, Role.IGNORE).contains(field.role()))
                .toList();
    }

    /** Where no column has the role time, takes the one that holds dates or is named for it. */
    void suggestTime() {
        if (holder(Role.TIME).isEmpty()) {
            fields().stream()
                    .filter(field -> field.type() == FieldType.DATE
                            || field.type() == FieldType.TIMESTAMP
                            || (field.type().isQuantity() && field.name().equalsIgnoreCase("time")))
                    .findFirst()
                    .ifPresent(field -> assign(field.name(), Role.TIME));
            suggestBaskets();
        }
    }

    /** Leaves no column as a transaction or an item. */
    void dropBaskets() {
        release(Role.TRANSACTION);
        release(Role.ITEM);
    }

    void reset() {
        changed.clear();
    }

    Map<String, Role> changed() {
        return new LinkedHashMap<>(changed);
    }
}
