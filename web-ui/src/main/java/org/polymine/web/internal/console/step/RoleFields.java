package org.polymine.web.internal.console.step;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.polymine.api.Role;
import org.polymine.web.internal.console.draft.Outline;

/** The roles that a step gives: a picker for each that it is likely to need, and rows for any others. */
final class RoleFields {
    private final Bound step;
    private final Map<String, Object> others;
    private final Map<Role, String> picked = new EnumMap<>(Role.class);

    private RoleFields(Bound step) {
        this.step = step;
        others = new LinkedHashMap<>(Outline.mapping(step.values().get("roles")));
    }

    static List<Component> of(Bound step, Choices columns, List<Role> usual) {
        RoleFields roles = new RoleFields(step);
        List<Component> fields = new ArrayList<>();
        usual.forEach(role -> fields.add(roles.picker(role, columns)));
        Choices ids = Choices.of(Stream.of(Role.values()).map(Role::id).toList());
        fields.add(Rows.ofPairs(roles.others, roles::storeOthers)
                .optional(
                        tr("Other roles"),
                        tr("A column with the role id, time, text or ignore is carried along, and not learned from."),
                        tr("Add a role"),
                        row -> List.of(row.one("from", tr("Column"), columns), row.one("to", tr("Role"), ids))));
        return fields;
    }

    private Component picker(Role role, Choices columns) {
        others.keySet().stream()
                .filter(column -> role.id().equals(others.get(column)))
                .findFirst()
                .ifPresent(column -> picked.put(role, column));
        String holder = picked.getOrDefault(role, "");
        others.remove(holder, role.id());
        ComboBox<String> box = Bound.list(label(role), columns, holder, column -> {
            picked.put(role, column);
            store();
        });
        box.setPlaceholder(tr("As the data has it"));
        return box;
    }

    private static String label(Role role) {
        return switch (role) {
            case TARGET -> tr("Target column");
            case TRANSACTION -> tr("Transaction column");
            case ITEM -> tr("Item column");
            case TIME -> tr("Time column");
            default -> tr("Identifier column");
        };
    }

    private void storeOthers(Map<String, Object> changed) {
        others.clear();
        others.putAll(changed);
        store();
    }

    /** In the order in which they were written. */
    private void store() {
        Map<String, Object> wanted = new LinkedHashMap<>(others);
        picked.values().removeIf(String::isEmpty);
        picked.forEach((role, column) -> wanted.put(column, role.id()));
        Map<String, Object> roles =
                new LinkedHashMap<>(Outline.mapping(step.values().get("roles")));
        roles.keySet().retainAll(wanted.keySet());
        roles.putAll(wanted);
        step.set("roles", roles);
    }
}
