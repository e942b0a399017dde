package org.polymine.metadata.subject;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.polymine.metadata.internal.MetadataObject;
import org.polymine.metadata.internal.ObjectGraph;

/** Subjects, whose names match in any letter case. */
public final class SubjectRepository {
    private final ObjectGraph graph;

    public SubjectRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    /** The cubes and dimensions are descriptions by name. */
    public void save(
            SavedSubject subject,
            String description,
            Map<String, String> cubes,
            Map<String, String> dimensions,
            String owner) {
        delete(subject.name());
        SubjectEntity entity = new SubjectEntity();
        entity.nameKey = graph.key(subject.name());
        entity.document = subject.document();
        entity.describe(description);
        graph.add(entity, subject.name(), owner);
        cubes.forEach((name, about) -> {
            CubeEntity cube = new CubeEntity();
            cube.subjectId = entity.id();
            cube.describe(about);
            graph.add(cube, name, owner);
        });
        dimensions.forEach((name, about) -> {
            DimensionEntity dimension = new DimensionEntity();
            dimension.subjectId = entity.id();
            dimension.describe(about);
            graph.add(dimension, name, owner);
        });
    }

    /** By name. */
    public List<SavedSubject> all() {
        return graph
                .list(
                        SubjectEntity.class,
                        "SELECT s FROM SubjectEntity s WHERE s.nameKey LIKE ?1 ORDER BY s.nameKey",
                        graph.anyKey())
                .stream()
                .map(SubjectRepository::describe)
                .toList();
    }

    public Optional<SavedSubject> find(String name) {
        return graph.named(SubjectEntity.class, name).map(SubjectRepository::describe);
    }

    /** By {@code SUBJECT.CUBE}. */
    public Optional<Long> cubeId(String reference) {
        String[] names = reference.split("\\.", 2);
        return graph
                .list(
                        CubeEntity.class,
                        "SELECT c FROM CubeEntity c, SubjectEntity s WHERE c.subjectId = s.id AND s.nameKey = ?1",
                        graph.key(names[0]))
                .stream()
                .filter(cube -> names.length == 2 && cube.name().equalsIgnoreCase(names[1]))
                .map(CubeEntity::id)
                .findFirst();
    }

    public void delete(String name) {
        graph.named(SubjectEntity.class, name).ifPresent(subject -> {
            Stream.of("CubeEntity", "DimensionEntity")
                    .flatMap(kind -> graph
                            .list(
                                    MetadataObject.class,
                                    "SELECT o FROM " + kind + " o WHERE o.subjectId = ?1",
                                    subject.id())
                            .stream())
                    .forEach(graph::remove);
            graph.remove(subject);
        });
    }

    private static SavedSubject describe(SubjectEntity subject) {
        return new SavedSubject(subject.name(), subject.document);
    }
}
