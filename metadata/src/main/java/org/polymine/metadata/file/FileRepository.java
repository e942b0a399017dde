package org.polymine.metadata.file;

import java.util.List;
import java.util.stream.Stream;
import org.polymine.metadata.internal.ObjectGraph;

/** What all projects' records need on the disk. */
public final class FileRepository {
    private static final String WITH_PROJECT =
            " JOIN project p ON p.serial_number = o.project_number JOIN metadata_object po ON po.id = p.id";

    private final ObjectGraph graph;

    /** A file of the warehouse, with the first and the last version that list it. */
    public record TableFile(
            String project, String table, int firstVersion, int lastVersion, String name, String sha256) {}

    /** {@code folder} lies in the run's. */
    public record ResultFolder(String project, long run, String step, String folder) {}

    public record PluginJar(String algorithm, String version, String sha256) {}

    public FileRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    public List<TableFile> ofTables() {
        return rows("SELECT po.name, o.name, MIN(v.version), MAX(v.version), f.file_name, f.sha256 FROM table_file f"
                        + " JOIN table_version v ON v.id = f.version_id JOIN metadata_object o ON o.id = v.table_id"
                        + WITH_PROJECT + " GROUP BY po.name, o.name, f.file_name, f.sha256 ORDER BY 1, 2, 3")
                .map(row -> new TableFile(
                        (String) row[0], (String) row[1], (Integer) row[2], (Integer) row[3], (String) row[4], (String)
                                row[5]))
                .toList();
    }

    public List<ResultFolder> ofResults() {
        return rows("SELECT po.name, r.run_number, o.name, r.folder FROM step_result r"
                        + " JOIN metadata_object o ON o.id = r.id" + WITH_PROJECT + " ORDER BY r.id")
                .map(row -> new ResultFolder((String) row[0], (Long) row[1], (String) row[2], (String) row[3]))
                .toList();
    }

    /** Those that are installed, or went into a run. */
    public List<PluginJar> ofPlugins() {
        return rows("SELECT o.name, v.version, v.sha256 FROM plugin_version v JOIN metadata_object o ON o.id = v.id"
                        + " WHERE v.removed = FALSE OR v.id IN (SELECT e.from_id FROM lineage_edge e WHERE e.from_id = v.id)")
                .map(row -> new PluginJar((String) row[0], (String) row[1], (String) row[2]))
                .toList();
    }

    /** The numbers of the runs whose results have been deleted. */
    public List<Long> emptiedRuns() {
        return graph.sql(Long.class, "SELECT run_number FROM run WHERE results_deleted = TRUE");
    }

    /** Whether there is more than a new home has: its first project and the built-in plugins. */
    public boolean showsUse() {
        return Stream.of(
                        "metadata_object WHERE kind NOT IN ('project', 'algorithm', 'plugin_version')",
                        "plugin_version WHERE built_in = FALSE",
                        "audit_event")
                .anyMatch(rows -> !graph.sql(Object.class, "SELECT id FROM " + rows + " FETCH FIRST ROW ONLY")
                        .isEmpty());
    }

    private Stream<Object[]> rows(String sql) {
        return graph.sql(Object[].class, sql).stream();
    }
}
