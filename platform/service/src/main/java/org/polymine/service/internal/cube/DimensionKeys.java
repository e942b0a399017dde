package org.polymine.service.internal.cube;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.polymine.api.RefusedException;
import org.polymine.engine.table.Cells;
import org.polymine.service.internal.home.Recent;
import org.polymine.service.internal.home.Storage;
import org.polymine.warehouse.store.Relations;

/** Refuses a dimension's table whose key repeats, since each fact that matched it would count more than once. */
final class DimensionKeys {
    private static final int KEPT = 200;

    private record Key(long version, String column) {}

    private final Storage storage;
    private final Recent<Key, Optional<String>> problems = new Recent<>(KEPT);

    DimensionKeys(Storage storage) {
        this.storage = storage;
    }

    void requireUnique(Star.Source table, String column) {
        problems.get(new Key(table.version().id(), column), () -> problem(table, column))
                .ifPresent(problem -> {
                    throw new RefusedException("The key '" + column + "' of "
                            + table.version().table() + "@" + table.version().version() + " " + problem
                            + ". A dimension needs one row for each key: deduplicate or correct the table.");
                });
    }

    private Optional<String> problem(Star.Source table, String column) {
        Relations relations = new Relations(storage.warehouse());
        String key = relations
                .add("t", storage.folders().warehouse(), table.stored())
                .column(column);
        return relations
                .ask("SELECT k::VARCHAR, n FROM (SELECT " + key
                        + " AS k, count(*) AS n FROM t GROUP BY ALL) WHERE n > 1 OR k IS NULL ORDER BY k LIMIT 1")
                .stream()
                .findFirst()
                .map(row -> (row.get(0) == null ? "is missing" : "is '" + row.get(0) + "'") + " in "
                        + Cells.count((Long) requireNonNull(row.get(1)), "row"));
    }
}
