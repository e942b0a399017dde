package org.polymine.metadata.table;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.polymine.metadata.internal.ObjectGraph;

/** Tables as series of versions. Names match in any letter case, and keep their first spelling. */
public final class TableRepository {
    private final ObjectGraph graph;

    public TableRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    /** Records a file or a query that was read, and returns its id for lineage. */
    public long addSource(String fileName, String readSettings, String owner) {
        SourceEntity source = new SourceEntity();
        source.readSettings = readSettings;
        return graph.add(source, fileName, owner).id();
    }

    /** Adds the next version, and the table itself where it is new. */
    public TableVersion addVersion(String name, TableContent content, String origin, String notes, String owner) {
        TableEntity table = TableEntity.findOrAdd(graph, name, owner);
        TableVersionEntity version = new TableVersionEntity();
        version.tableId = table.id();
        version.version = ++table.latestVersion;
        version.columnCount = content.fields().size();
        version.origin = origin;
        version.notes = notes;
        for (TableContent.FileEntry file : content.files()) {
            DataFileEntry entry = new DataFileEntry();
            entry.place = version.files.size();
            entry.name = file.name();
            entry.sha256 = file.sha256();
            entry.rowCount = file.rows();
            version.files.add(entry);
            version.rowCount += file.rows();
        }
        graph.add(version, table.name(), owner);
        addFields(version, content.fields());
        return describe(version);
    }

    private void addFields(TableVersionEntity version, List<TableContent.FieldEntry> fields) {
        for (int place = 0; place < fields.size(); place++) {
            TableContent.FieldEntry given = fields.get(place);
            FieldEntity field = new FieldEntity();
            field.versionId = version.id();
            field.place = place;
            field.type = given.type();
            field.role = given.role();
            field.labels = given.labels();
            graph.addLater(field, given.name(), version.owner());
        }
    }

    /** Each table's latest version, by name. */
    public List<TableVersion> latest() {
        return select("v.version = t.latestVersion AND t.nameKey LIKE ?1 ORDER BY t.nameKey", graph.anyKey());
    }

    public Optional<TableVersion> latest(String name) {
        return select("v.version = t.latestVersion AND t.nameKey = ?1", graph.key(name)).stream()
                .findFirst();
    }

    public Optional<TableVersion> find(String name, int version) {
        return select("t.nameKey = ?1 AND v.version = ?2", graph.key(name), version).stream()
                .findFirst();
    }

    /** Newest first. */
    public List<TableVersion> versions(String name) {
        return select("t.nameKey = ?1 ORDER BY v.version DESC", graph.key(name));
    }

    /** Removed versions too. */
    public List<TableVersion> history(String name) {
        return graph
                .list(
                        TableVersionEntity.class,
                        "SELECT v FROM TableVersionEntity v, TableEntity t WHERE v.tableId = t.id AND t.nameKey = ?1",
                        graph.key(name))
                .stream()
                .map(TableRepository::describe)
                .toList();
    }

    public void setPinned(TableVersion version, boolean pinned) {
        graph.get(TableVersionEntity.class, version.id()).pinned = pinned;
    }

    /** Forgets its columns, its files and the reader's notes, which may all quote its rows. Its lineage stays. */
    public void remove(TableVersion version) {
        TableVersionEntity entity = graph.get(TableVersionEntity.class, version.id());
        entity.removed = true;
        entity.pinned = false;
        entity.notes = "[]";
        entity.files.clear();
        graph.list(FieldEntity.class, "SELECT f FROM FieldEntity f WHERE f.versionId = ?1", version.id())
                .forEach(graph::removeLater);
    }

    /** The versions that a run published, by step. Removed ones too. */
    public Map<String, TableVersion> publishedBy(long runId) {
        Map<String, TableVersion> published = new LinkedHashMap<>();
        graph.list(
                        Object[].class,
                        "SELECT e.step, v FROM LineageEdge e, TableVersionEntity v WHERE e.fromId = ?1 AND e.toId = v.id ORDER BY v.id",
                        runId)
                .forEach(row -> published.put((String) row[0], describe((TableVersionEntity) row[1])));
        return published;
    }

    public TableContent content(TableVersion version) {
        return new TableContent(
                graph
                        .list(
                                FieldEntity.class,
                                "SELECT f FROM FieldEntity f WHERE f.versionId = ?1 ORDER BY f.place",
                                version.id())
                        .stream()
                        .map(field -> new TableContent.FieldEntry(field.name(), field.type, field.role, field.labels))
                        .toList(),
                graph.get(TableVersionEntity.class, version.id()).files.stream()
                        .sorted(Comparator.comparingInt(file -> file.place))
                        .map(file -> new TableContent.FileEntry(file.name, file.sha256, file.rowCount))
                        .toList());
    }

    /** Every file that a version of this project's tables lists. */
    public Set<String> ownFileNames() {
        return Set.copyOf(graph.list(
                String.class,
                "SELECT DISTINCT f.name FROM TableVersionEntity v JOIN v.files f, TableEntity t WHERE v.tableId = t.id AND t.nameKey LIKE ?1",
                graph.anyKey()));
    }

    /** Every file that some version lists, in any project. */
    public Set<String> fileNames() {
        return Set.copyOf(graph.list(String.class, "SELECT DISTINCT f.name FROM TableVersionEntity v JOIN v.files f"));
    }

    private List<TableVersion> select(String condition, Object... parameters) {
        return graph
                .list(
                        TableVersionEntity.class,
                        "SELECT v FROM TableVersionEntity v, TableEntity t WHERE v.tableId = t.id AND v.removed = FALSE AND "
                                + condition,
                        parameters)
                .stream()
                .map(TableRepository::describe)
                .toList();
    }

    private static TableVersion describe(TableVersionEntity version) {
        return new TableVersion(
                version.id(),
                version.name(),
                version.version,
                version.rowCount,
                version.columnCount,
                version.origin,
                version.notes,
                version.owner(),
                version.created(),
                version.pinned,
                version.removed);
    }
}
