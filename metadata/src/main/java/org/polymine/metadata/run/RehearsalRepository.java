package org.polymine.metadata.run;

import java.util.List;
import java.util.Optional;
import org.polymine.metadata.internal.ObjectGraph;

/** Rehearsals, numbered from 1. */
public final class RehearsalRepository {
    private final ObjectGraph graph;

    public RehearsalRepository(ObjectGraph graph) {
        this.graph = graph.in(ObjectGraph.WHOLE_HOME);
    }

    public Rehearsal add(String algorithm, String sha256, String trials, String owner) {
        RehearsalEntity rehearsal = new RehearsalEntity();
        rehearsal.number = graph.first(Long.class, "SELECT MAX(r.number) FROM RehearsalEntity r")
                        .orElse(0L)
                + 1;
        rehearsal.sha256 = sha256;
        rehearsal.trials = trials;
        return describe(graph.add(rehearsal, algorithm, owner));
    }

    public Optional<Rehearsal> find(long number) {
        return graph.first(RehearsalEntity.class, "SELECT r FROM RehearsalEntity r WHERE r.number = ?1", number)
                .map(RehearsalRepository::describe);
    }

    /** Newest first. */
    public List<Rehearsal> of(String algorithm, int limit) {
        return graph
                .page(
                        RehearsalEntity.class,
                        0,
                        limit,
                        "SELECT r FROM RehearsalEntity r WHERE r.name = ?1 ORDER BY r.number DESC",
                        algorithm)
                .stream()
                .map(RehearsalRepository::describe)
                .toList();
    }

    /** Those of each version that a rehearsal's run has yet to finish with. */
    public List<Rehearsal> ofVersionsUnderWay() {
        return graph.list(RehearsalEntity.class, """
                        SELECT h FROM RehearsalEntity h WHERE h.sha256 IN (
                          SELECT p.sha256 FROM PluginVersionEntity p, RunEntity r, LineageEdge e
                          WHERE e.fromId = p.id AND e.toId = r.id AND r.purpose = 'REHEARSAL' AND r.state IN ('QUEUED', 'RUNNING'))
                        """).stream()
                .map(RehearsalRepository::describe)
                .toList();
    }

    private static Rehearsal describe(RehearsalEntity rehearsal) {
        return new Rehearsal(
                rehearsal.number, rehearsal.sha256, rehearsal.trials, rehearsal.owner(), rehearsal.created());
    }
}
