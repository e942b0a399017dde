package org.polymine.metadata.project;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.ObjectGraph;

/** Projects. A deleted one is only marked, since the records of its runs stay. */
public final class ProjectRepository {
    private final ObjectGraph graph;
    private final long current;

    public ProjectRepository(ObjectGraph graph) {
        this.graph = graph.in(ObjectGraph.WHOLE_HOME);
        this.current = graph.project();
    }

    public SavedProject add(String name, String description, String owner) {
        ProjectEntity project = new ProjectEntity();
        project.number = graph.first(Long.class, "SELECT MAX(p.number) FROM ProjectEntity p")
                        .orElseThrow()
                + 1;
        project.nameKey = graph.key(name);
        project.describe(description);
        return describe(graph.add(project, name, owner));
    }

    /** By name. */
    public List<SavedProject> all() {
        return graph
                .list(
                        ProjectEntity.class,
                        "SELECT p FROM ProjectEntity p WHERE p.nameKey IS NOT NULL ORDER BY p.nameKey")
                .stream()
                .map(ProjectRepository::describe)
                .toList();
    }

    /** The one that the transaction is in, to which the methods below apply too. */
    public SavedProject current() {
        return describe(entity());
    }

    public boolean isDeleted() {
        return entity().nameKey == null;
    }

    public void describe(String description) {
        entity().describe(description);
    }

    public void limit(@Nullable Long bytes, @Nullable Integer running, @Nullable Integer queued) {
        ProjectEntity project = entity();
        project.mostBytes = bytes;
        project.mostRunning = running;
        project.mostQueued = queued;
    }

    public void delete() {
        entity().nameKey = null;
        setMembers(List.of());
    }

    public List<SavedProject.Member> members() {
        return graph.list(MemberEntity.class, "SELECT m FROM MemberEntity m WHERE m.project = ?1", current).stream()
                .map(member -> new SavedProject.Member(member.kind, member.holder, member.role))
                .toList();
    }

    public void setMembers(List<SavedProject.Member> members) {
        graph.update("DELETE FROM MemberEntity m WHERE m.project = ?1", current);
        for (SavedProject.Member member : members) {
            MemberEntity entity = new MemberEntity();
            entity.project = current;
            entity.kind = member.kind();
            entity.holder = member.holder();
            entity.role = member.role();
            graph.insert(entity);
        }
    }

    private ProjectEntity entity() {
        return graph.first(ProjectEntity.class, "SELECT p FROM ProjectEntity p WHERE p.number = ?1", current)
                .orElseThrow();
    }

    private static SavedProject describe(ProjectEntity project) {
        return new SavedProject(
                project.number,
                project.name(),
                project.about(),
                project.mostBytes,
                project.mostRunning,
                project.mostQueued);
    }
}
