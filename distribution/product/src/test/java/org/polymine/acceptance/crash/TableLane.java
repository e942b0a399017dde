package org.polymine.acceptance.crash;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import org.polymine.acceptance.Rest;
import org.polymine.engine.json.Json;
import org.polymine.service.table.TableInfo;

/** Imports, appends to and deletes tables. */
final class TableLane implements Lane {
    private static final List<String> NAMES = List.of("stock", "sales");
    private static final int MOST_VERSIONS = 3;

    /** {@code rows} is null for a deletion. */
    private record Change(String table, String rows) {}

    private final Random random;
    private final Map<String, NavigableMap<Integer, String>> acknowledged = new HashMap<>();
    private Change open;
    private int batches;

    TableLane(long seed) {
        random = new Random(seed);
        NAMES.forEach(name -> acknowledged.put(name, new TreeMap<>()));
    }

    @Override
    public void step(Rest rest, Activity wanted, Watch watch) throws Exception {
        String table = NAMES.get(random.nextInt(NAMES.size()));
        NavigableMap<Integer, String> versions = acknowledged.get(table);
        if (versions.size() >= (wanted == Activity.DELETION ? 1 : MOST_VERSIONS)) {
            open = new Change(table, null);
            watch.during(Activity.DELETION, () -> {
                rest.delete("tables/" + table);
                return table;
            });
            versions.clear();
        } else {
            boolean append = !versions.isEmpty()
                    && wanted != Activity.IMPORT
                    && (wanted == Activity.APPEND || random.nextBoolean());
            String batch = Rows.of(++batches);
            open = new Change(table, (append ? versions.lastEntry().getValue() : Rows.HEADER) + batch);
            String answer = watch.during(
                    append ? Activity.APPEND : Activity.IMPORT,
                    () -> rest.post("tables/" + table + "?file=rows.csv&append=" + append, Rows.HEADER + batch));
            versions.put(Json.read(answer, TableInfo.class).version(), open.rows());
        }
        open = null;
    }

    @Override
    public void verify(Rest rest) throws Exception {
        List<String> listed = Json.readList(rest.get("tables"), TableInfo.class).stream()
                .map(TableInfo::name)
                .toList();
        for (String table : NAMES) {
            NavigableMap<Integer, String> expected = acknowledged.get(table);
            List<TableInfo> found = listed.contains(table)
                    ? Json.readList(rest.get("tables/" + table + "/versions"), TableInfo.class)
                    : List.of();
            if (open != null && open.table().equals(table)) {
                if (open.rows() == null && found.isEmpty()) {
                    expected.clear();
                } else if (open.rows() != null && found.size() > expected.size()) {
                    expected.put(found.get(0).version(), open.rows());
                }
            }
            assertThat(found)
                    .as("the versions of " + table)
                    .map(TableInfo::version)
                    .containsExactlyElementsOf(expected.descendingKeySet());
            for (TableInfo version : found) {
                String rows = expected.get(version.version());
                assertThat(rest.get("tables/" + table + "@" + version.version() + "/export"))
                        .isEqualTo(rows);
                assertThat(version.rows()).isEqualTo(rows.lines().count() - 1);
            }
        }
        open = null;
    }
}
