package org.polymine.engine.baskets;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.input.Roles;
import org.polymine.engine.table.NamedColumn;

/**
 * The groups that items belong to. A group is called {@code column=value}, since names recur from level to level.
 *
 * @param parents for items and groups, the next broader group among the levels that are mined
 * @param keepsItems false where each item that has a group gives way to it
 */
public record Hierarchy(Map<String, String> parents, boolean keepsItems) {
    public static final Hierarchy NONE = new Hierarchy(Map.of(), true);

    /** The item column, and then ever broader groups. */
    public static List<Field> levels(Schema schema) {
        Field item = schema.withRole(Role.ITEM).stream()
                .findFirst()
                .orElse(schema.fields().get(0));
        List<Field> levels = new ArrayList<>(schema.withRole(Role.INPUT));
        levels.remove(item);
        levels.add(0, item);
        if (levels.size() < 2 || item.type() == FieldType.ITEMS) {
            throw new RefusedException(
                    "A hierarchy is a table with a column of single items and then an input column for each"
                            + " level of groups, but this one has " + Roles.names(schema.fields()) + ".");
        }
        return levels;
    }

    /** {@code chosen} names the levels to mine, with commas between; null for all. */
    public static Hierarchy of(Table table, @Nullable String chosen) {
        Schema all = new Schema(levels(table.schema()));
        Field itemField = all.fields().get(0);
        List<Field> mined = chosen == null
                ? all.fields()
                : Stream.of(chosen.split(",", -1))
                        .map(name -> all.field(name.strip()))
                        .toList();
        NamedColumn items = NamedColumn.in(table, itemField.name());
        List<NamedColumn> groups = all.fields().stream()
                .skip(1)
                .filter(mined::contains)
                .map(level -> NamedColumn.in(table, level.name()))
                .toList();

        if (table.rows() == 0) {
            throw new RefusedException("The hierarchy has no rows.");
        }

        // From the top down, each row's narrowest group so far.
        @Nullable String[] above = new String[table.rows()];
        Map<String, String> parents = new TreeMap<>();
        for (int level = groups.size() - 1; level >= 0; level--) {
            descend(groups.get(level), above, parents);
        }
        for (int row = 0; row < above.length; row++) {
            String item = items.text(row);
            String group = above[row];
            String other = item == null || group == null ? null : parents.put(item, group);
            if (other != null && !other.equals(group)) {
                throw new RefusedException("The hierarchy puts '" + item + "' both in " + other + " and in " + group
                        + ". Keep one row for each item.");
            }
        }
        return new Hierarchy(parents, mined.contains(itemField));
    }

    /** A name that recurs under different groups, as a town's may, stands for a different group under each. */
    private static void descend(NamedColumn level, @Nullable String[] above, Map<String, String> parents) {
        Map<String, Set<Optional<String>>> places = new HashMap<>();
        for (int row = 0; row < above.length; row++) {
            String value = level.text(row);
            if (value != null) {
                places.computeIfAbsent(value, unseen -> new HashSet<>()).add(Optional.ofNullable(above[row]));
            }
        }
        if (2 * places.values().stream().filter(groups -> groups.size() > 1).count() > places.size()) {
            throw new RefusedException(
                    "Most values of '" + level.field().name() + "' fall under several groups, so the columns after it"
                            + " are not broader levels. Put the levels in order from narrow to broad, or name them with the parameter levels.");
        }
        for (int row = 0; row < above.length; row++) {
            String value = level.text(row);
            String parent = above[row];
            if (value != null) {
                String group = level.field().name() + "=" + value;
                if (parent != null) {
                    group += requireNonNull(places.get(value)).size() > 1 ? " in " + parent : "";
                    parents.put(group, parent);
                }
                above[row] = group;
            }
        }
    }

    /** What a basket holds for having an item, from the narrowest to the broadest. */
    List<String> lineage(String item) {
        List<String> lineage = new ArrayList<>();
        for (String member = item; member != null; member = parents.get(member)) {
            if (lineage.contains(member)) {
                throw new RefusedException("The hierarchy puts '" + member + "' under itself. Rename that item.");
            }
            lineage.add(member);
        }
        return keepsItems || lineage.size() == 1 ? lineage : lineage.subList(1, lineage.size());
    }
}
