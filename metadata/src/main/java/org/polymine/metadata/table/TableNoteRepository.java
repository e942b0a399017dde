package org.polymine.metadata.table;

import java.util.List;
import org.polymine.metadata.internal.ObjectGraph;

/** Descriptions, default roles and retention of tables. */
public final class TableNoteRepository {
    private final ObjectGraph graph;

    public TableNoteRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    public TableNotes of(String table) {
        return graph.named(TableEntity.class, table).map(this::describe).orElse(TableNotes.none(table));
    }

    /** Of the tables that have any, by name. */
    public List<TableNotes> all() {
        return graph
                .list(
                        TableEntity.class,
                        "SELECT t FROM TableEntity t WHERE t.nameKey LIKE ?1 ORDER BY t.nameKey",
                        graph.anyKey())
                .stream()
                .map(this::describe)
                .filter(notes -> !notes.equals(TableNotes.none(notes.table())))
                .toList();
    }

    public void save(TableNotes notes, String owner) {
        TableEntity table = TableEntity.findOrAdd(graph, notes.table(), owner);
        table.describe(notes.description());
        table.keepVersions = notes.keepVersions();
        columns(table).forEach(graph::removeLater);
        for (TableNotes.ColumnNote note : notes.columns()) {
            if (note.role() != null || !note.description().isEmpty()) {
                ColumnEntity column = new ColumnEntity();
                column.tableId = table.id();
                column.role = note.role();
                column.describe(note.description());
                graph.addLater(column, note.name(), owner);
            }
        }
    }

    private List<ColumnEntity> columns(TableEntity table) {
        return graph.list(
                ColumnEntity.class, "SELECT c FROM ColumnEntity c WHERE c.tableId = ?1 ORDER BY c.name", table.id());
    }

    private TableNotes describe(TableEntity table) {
        return new TableNotes(
                table.name(),
                table.about(),
                table.keepVersions,
                columns(table).stream()
                        .map(column -> new TableNotes.ColumnNote(column.name(), column.about(), column.role))
                        .toList());
    }
}
