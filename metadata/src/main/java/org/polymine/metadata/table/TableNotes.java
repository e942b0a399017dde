package org.polymine.metadata.table;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What users have said about a table. It holds for all versions, and may come before the first.
 *
 * @param keepVersions null where the home's setting holds, and 0 for all
 */
public record TableNotes(
        String table, String description, @Nullable Integer keepVersions, List<ColumnNote> columns) {
    /** {@code role} is null where each load finds it. */
    public record ColumnNote(
            String name, String description, @Nullable String role) {}

    public static TableNotes none(String table) {
        return new TableNotes(table, "", null, List.of());
    }

    public ColumnNote column(String name) {
        return columns.stream()
                .filter(column -> column.name().equals(name))
                .findFirst()
                .orElse(new ColumnNote(name, "", null));
    }

    public TableNotes withDescription(String text) {
        return new TableNotes(table, text, keepVersions, columns);
    }

    public TableNotes withKeepVersions(@Nullable Integer count) {
        return new TableNotes(table, description, count, columns);
    }

    public TableNotes with(ColumnNote note) {
        return new TableNotes(
                table,
                description,
                keepVersions,
                Stream.concat(columns.stream().filter(column -> !column.name().equals(note.name())), Stream.of(note))
                        .toList());
    }
}
