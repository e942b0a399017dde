package org.polymine.service.internal.catalog;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.polymine.engine.subject.Subject;
import org.polymine.engine.subject.SubjectReader;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.subject.SavedSubject;
import org.polymine.service.catalog.CatalogEntry;
import org.polymine.service.catalog.Lineage;
import org.polymine.service.internal.table.StoredTables;

/** Follows lineage from one object, backwards and forwards, nearest first. Cubes hang on the versions that they read now. */
final class LineageWalk {
    private static final int MOST_EACH_WAY = 60;
    private static final int MOST_NEIGHBOURS = 12;

    /** A run's page lists its task and its plugins. */
    private static final Set<String> LEFT_OUT = Set.of("task_revision", "plugin_version");

    private final Metadata metadata;
    private final Map<Long, Integer> positions = new HashMap<>();
    private final List<CatalogEntry> nodes = new ArrayList<>();
    private final Set<Lineage.Edge> edges = new LinkedHashSet<>();
    private final List<Reading> readings = new ArrayList<>();
    private boolean whole = true;

    private record Reading(long version, long cube) {}

    private LineageWalk(Metadata metadata) {
        this.metadata = metadata;
    }

    static Lineage from(Metadata metadata, long id) {
        LineageWalk walk = new LineageWalk(metadata);
        walk.findCubes();
        walk.place(id);
        walk.follow(id, false);
        walk.follow(id, true);
        return new Lineage(walk.nodes, List.copyOf(walk.edges), walk.whole);
    }

    private void findCubes() {
        for (SavedSubject subject : metadata.subjects().all()) {
            for (Subject.Cube cube : SubjectReader.read(subject.document()).cubes()) {
                long id = metadata.subjects()
                        .cubeId(subject.name() + "." + cube.name())
                        .orElseThrow();
                cube.tables()
                        .forEach(table -> StoredTables.lookUp(metadata, table)
                                .ifPresent(version -> readings.add(new Reading(version.id(), id))));
            }
        }
    }

    private void follow(long start, boolean forwards) {
        int room = nodes.size() + MOST_EACH_WAY;
        for (Deque<Long> waiting = new ArrayDeque<>(List.of(start)); !waiting.isEmpty(); ) {
            long near = waiting.remove();
            for (long far : neighbours(near, forwards)) {
                if (!positions.containsKey(far)) {
                    if (nodes.size() >= room) {
                        whole = false;
                        continue;
                    }
                    waiting.add(far);
                }
                edges.add(
                        forwards
                                ? new Lineage.Edge(place(near), place(far))
                                : new Lineage.Edge(place(far), place(near)));
            }
        }
    }

    private List<Long> neighbours(long id, boolean forwards) {
        List<Long> recorded = forwards
                ? metadata.catalog().after(id, MOST_NEIGHBOURS + 1)
                : metadata.catalog().before(id, MOST_EACH_WAY + 1);
        int most = forwards ? MOST_NEIGHBOURS : MOST_EACH_WAY;
        whole &= recorded.size() <= most;
        return Stream.concat(
                        recorded.stream()
                                .limit(most)
                                .filter(other -> !LEFT_OUT.contains(
                                        metadata.catalog().get(other).kind())),
                        readings.stream()
                                .filter(reading -> id == (forwards ? reading.version() : reading.cube()))
                                .map(reading -> forwards ? reading.cube() : reading.version()))
                .toList();
    }

    private int place(long id) {
        return positions.computeIfAbsent(id, unseen -> {
            nodes.add(Entries.of(metadata.catalog().get(id)));
            return nodes.size() - 1;
        });
    }
}
