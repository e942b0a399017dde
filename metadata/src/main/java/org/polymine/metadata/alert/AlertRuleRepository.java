package org.polymine.metadata.alert;

import java.util.List;
import java.util.Optional;
import org.polymine.metadata.internal.ObjectGraph;

/** Alert rules, whose names match in any letter case, and the runs that they have yet to see. */
public final class AlertRuleRepository {
    private final ObjectGraph graph;

    public AlertRuleRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    public SavedAlertRule save(String name, String description, String definition, String owner) {
        AlertRuleEntity rule = graph.named(AlertRuleEntity.class, name).orElseGet(() -> {
            AlertRuleEntity first = new AlertRuleEntity();
            first.nameKey = graph.key(name);
            return graph.add(first, name, owner);
        });
        rule.describe(description);
        rule.definition = definition;
        return describe(rule);
    }

    public void setPaused(SavedAlertRule rule, boolean paused) {
        graph.get(AlertRuleEntity.class, rule.id()).paused = paused;
    }

    public void delete(SavedAlertRule rule) {
        graph.remove(graph.get(AlertRuleEntity.class, rule.id()));
    }

    public Optional<SavedAlertRule> find(String name) {
        return graph.named(AlertRuleEntity.class, name).map(AlertRuleRepository::describe);
    }

    /** By name. */
    public List<SavedAlertRule> all() {
        return graph
                .list(
                        AlertRuleEntity.class,
                        "SELECT r FROM AlertRuleEntity r WHERE r.nameKey LIKE ?1 ORDER BY r.nameKey",
                        graph.anyKey())
                .stream()
                .map(AlertRuleRepository::describe)
                .toList();
    }

    /** The numbers of ended runs, in the order of their ends. A run is left out while its schedule may yet retry it. */
    public List<Long> unjudgedRuns(int most) {
        List<?> numbers = graph.sql("""
                SELECT run_number FROM run WHERE judged = FALSE AND ended IS NOT NULL AND task_key LIKE ?1 AND NOT EXISTS (
                  SELECT id FROM firing WHERE firing.run_number = run.run_number AND firing.state = 'SUBMITTED')
                ORDER BY ended, run_number
                """)
                .setParameter(1, graph.anyKey())
                .setMaxResults(most)
                .getResultList();
        return numbers.stream().map(Long.class::cast).toList();
    }

    public void markJudged(long run) {
        graph.sql("UPDATE run SET judged = TRUE WHERE run_number = ?1")
                .setParameter(1, run)
                .executeUpdate();
    }

    private static SavedAlertRule describe(AlertRuleEntity rule) {
        return new SavedAlertRule(rule.id(), rule.name(), rule.definition, rule.paused, rule.owner(), rule.created());
    }
}
