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

    /** A column that loses a role to another gets its own back, or else becomes an input. */
    void assign(String column, Role role) {
        if (ONE_COLUMN_ONLY.contains(role)) {
            holder(role)
                    .map(field -> schema.field(field.name()))
                    .ifPresent(original -> set(
                            original.name(), ONE_COLUMN_ONLY.contains(original.role()) ? Role.INPUT : original.role()));
        }
        set(column, role);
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
        return holder(Role.ITEM).isPresent()
                || (schema.fields().size() == 2
                        && !schema.fields().get(1).type().isQuantity());
    }

    /** Takes a two-column table with no such roles as transactions and their items. */
    void suggestBaskets() {
        if (schema.fields().size() == 2
                && holder(Role.ITEM).isEmpty()
                && holder(Role.TRANSACTION).isEmpty()) {
            assign(schema.fields().get(0).name(), Role.TRANSACTION);
            assign(schema.fields().get(1).name(), Role.ITEM);
        }
    }

    void reset() {
        changed.clear();
    }

    Map<String, Role> changed() {
        return new LinkedHashMap<>(changed);
    }
}
