package org.polymine.api;

import java.util.List;

/**
 * Describes one column.
 *
 * @param labels what the codes of a nominal or items column stand for; empty for other types
 */
public record Field(String name, FieldType type, Role role, List<String> labels) {
    public Field {
        labels = List.copyOf(labels);
    }

    /** An input with no labels. */
    public static Field of(String name, FieldType type) {
        return new Field(name, type, Role.INPUT, List.of());
    }

    /** A nominal input. */
    public static Field nominal(String name, List<String> labels) {
        return new Field(name, FieldType.NOMINAL, Role.INPUT, labels);
    }

    /** A column of sets of these labels. */
    public static Field items(String name, List<String> labels) {
        return new Field(name, FieldType.ITEMS, Role.ITEM, labels);
    }

    public Field withRole(Role newRole) {
        return new Field(name, type, newRole, labels);
    }

    public Field withName(String newName) {
        return new Field(newName, type, role, labels);
    }
}
