package org.polymine.metadata.catalog;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import jakarta.persistence.DiscriminatorValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.polymine.metadata.internal.MetadataObject;
import org.polymine.metadata.internal.ObjectGraph;

/** Finds objects by their words, and by their lineage. */
public final class CatalogRepository {
    /**
     * The objects {@code o} of one kind that are in use.
     *
     * @param words the texts that a search looks in
     */
    private record Scope(String from, String condition, List<String> words) {
        Scope(String entity) {
            this(entity + " o", "o.id > 0");
        }

        Scope(String from, String condition) {
            this(from, condition, List.of("o.name", "o.about"));
        }
    }

    private static final String LATEST = "v.tableId = t.id AND v.version = t.latestVersion AND v.removed = FALSE";
    private static final String CURRENT = "r.taskId = t.id AND r.revision = t.latestRevision AND t.deleted = FALSE";

    private static final List<Scope> SCOPES = List.of(
            new Scope("TableEntity o, TableEntity t, TableVersionEntity v", "o.id = t.id AND " + LATEST),
            new Scope("ColumnEntity o, TableEntity t, TableVersionEntity v", "o.tableId = t.id AND " + LATEST),
            new Scope("FieldEntity o, TableEntity t, TableVersionEntity v", "o.versionId = v.id AND " + LATEST),
            new Scope("TableVersionEntity o", "o.removed = FALSE", List.of("o.origin")),
            new Scope("SubjectEntity"),
            new Scope("CubeEntity"),
            new Scope("DimensionEntity"),
            new Scope(
                    "TaskRevisionEntity o, TaskRevisionEntity r, TaskEntity t",
                    "o.id = r.id AND " + CURRENT,
                    List.of("o.name", "o.description")),
            new Scope(
                    "StepEntity o, TaskRevisionEntity r, TaskEntity t",
                    "o.revisionId = r.id AND " + CURRENT,
                    List.of("o.name", "o.subject")),
            new Scope("RunEntity o", "o.purpose <> 'REHEARSAL'"),
            new Scope(
                    "ResultEntity o, RunEntity r",
                    "o.runNumber = r.number AND r.purpose = 'REAL'",
                    List.of("o.name", "o.about", "o.taskName", "o.algorithm")),
            new Scope("ModelVersionEntity o", "o.removed = FALSE"),
            new Scope("ScheduleEntity"),
            new Scope("AlertRuleEntity"),
            new Scope("SourceEntity"),
            new Scope("ConnectionEntity"),
            new Scope("DriverEntity"),
            new Scope("PluginVersionEntity o", "o.removed = FALSE"),
            new Scope("RehearsalEntity"),
            new Scope("UserEntity"));

    private final ObjectGraph graph;

    public CatalogRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    /** The newest of each kind that have all these words, in any letter case. */
    public List<ObjectEntry> search(List<String> words, int mostOfAKind) {
        Object[] patterns = words.stream()
                .map(word -> "%" + ObjectGraph.literally(word) + "%")
                .toArray();
        List<ObjectEntry> found = new ArrayList<>();
        for (Scope scope : SCOPES) {
            String matches = IntStream.rangeClosed(1, words.size())
                    .mapToObj(word -> scope.words().stream()
                            .map(text -> "LOWER(" + text + ") LIKE ?" + word + " ESCAPE '!'")
                            .collect(joining(" OR ", " AND (", ")")))
                    .collect(joining());
            graph.page(
                            Long.class,
                            0,
                            mostOfAKind,
                            "SELECT o.id FROM " + scope.from() + " WHERE " + scope.condition() + " AND " + visible()
                                    + matches + " ORDER BY o.id DESC",
                            patterns)
                    .forEach(id -> found.add(get(id)));
        }
        return found;
    }

    public ObjectEntry get(long id) {
        MetadataObject object = graph.get(MetadataObject.class, id);
        return new ObjectEntry(
                id,
                requireNonNull(object.getClass().getAnnotation(DiscriminatorValue.class))
                        .value(),
                object.name(),
                object.qualifier(graph),
                object.about(),
                object.owner(),
                object.created(),
                object.isGone());
    }

    public Optional<ObjectEntry> find(long id) {
        return graph.first(Long.class, "SELECT o.id FROM MetadataObject o WHERE o.id = ?1 AND " + visible(), id)
                .map(this::get);
    }

    private String visible() {
        return "o.project IN (" + ObjectGraph.WHOLE_HOME + ", " + graph.project() + ")";
    }

    public void describe(long id, String description) {
        graph.get(MetadataObject.class, id).describe(description);
    }

    /** What went into an object, newest first. */
    public List<Long> before(long id, int most) {
        return neighbours("e.fromId", "e.toId", id, most);
    }

    /** What an object went into, newest first, without replays and rehearsals. */
    public List<Long> after(long id, int most) {
        return neighbours("e.toId", "e.fromId", id, most);
    }

    private List<Long> neighbours(String far, String near, long id, int most) {
        return graph.page(
                Long.class,
                0,
                most,
                "SELECT DISTINCT " + far + " FROM LineageEdge e WHERE " + near + " = ?1 AND NOT EXISTS"
                        + " (SELECT r.id FROM RunEntity r WHERE r.id = " + far + " AND r.purpose <> 'REAL') ORDER BY "
                        + far + " DESC",
                id);
    }
}
