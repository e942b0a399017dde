package org.polymine.engine.input;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.table.MappedDataset;
import org.polymine.warehouse.store.StoredDataset;

/** Gives columns the roles that a user asked for. */
public final class Roles {
    private static final Set<Role> ONE_COLUMN_ONLY = EnumSet.of(Role.TARGET, Role.WEIGHT, Role.TRANSACTION, Role.ITEM);

    private Roles() {}

    /** A role that only one column can have is taken from the column that had it, which becomes an input. */
    public static Schema assign(Schema schema, Map<String, Role> roles) {
        Map<Integer, Role> asked = new TreeMap<>();
        roles.forEach((column, role) -> {
            Role other = asked.put(schema.indexOf(column), role);
            if (other != null && other != role) {
                throw new RefusedException(
                        "The column '" + column + "' cannot be both " + other.id() + " and " + role.id() + ".");
            }
        });
        List<Field> fields = new ArrayList<>();
        for (Field field : schema.fields()) {
            boolean displaced = ONE_COLUMN_ONLY.contains(field.role()) && asked.containsValue(field.role());
            fields.add(field.withRole(asked.getOrDefault(fields.size(), displaced ? Role.INPUT : field.role())));
        }
        Schema assigned = new Schema(fields);
        for (Role role : ONE_COLUMN_ONLY) {
            List<Field> holders = assigned.withRole(role);
            if (holders.size() > 1 && asked.containsValue(role)) {
                throw new RefusedException(
                        "Only one column can have the role " + role.id() + ", but " + names(holders) + " do.");
            }
        }
        return assigned;
    }

    public static Table assign(Table table, Map<String, Role> roles) {
        return new Table(assign(table.schema(), roles), table.columns());
    }

    public static Dataset assign(Dataset rows, Map<String, Role> roles) {
        if (rows instanceof StoredDataset stored) {
            return stored.withSchema(assign(rows.schema(), roles));
        }
        return rows instanceof Table table
                ? assign(table, roles)
                : new MappedDataset(rows, assign(rows.schema(), roles), Table::columns);
    }

    /** The first few names, quoted, for a message. */
    public static String names(List<Field> fields) {
        int shown = 10;
        return fields.stream()
                        .limit(shown)
                        .map(field -> "'" + field.name() + "'")
                        .collect(joining(", "))
                + (fields.size() > shown ? " and " + (fields.size() - shown) + " more" : "");
    }
}
