package org.polymine.metadata.rule;

import static java.util.stream.Collectors.toSet;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.polymine.metadata.internal.ObjectGraph;

/** The rules that the project knows already. */
public final class KnownRuleRepository {
    private final ObjectGraph graph;

    public KnownRuleRepository(ObjectGraph graph) {
        this.graph = graph;
    }

    public List<SavedRule> all() {
        return graph
                .list(KnownRuleEntity.class, "SELECT k FROM KnownRuleEntity k WHERE k.ruleKey LIKE ?1", graph.anyKey())
                .stream()
                .map(rule -> new SavedRule(
                        ObjectGraph.unscoped(rule.ruleKey),
                        rule.sides,
                        rule.note,
                        rule.owner,
                        Instant.ofEpochMilli(rule.created)))
                .toList();
    }

    public Set<String> keys() {
        return graph
                .list(String.class, "SELECT k.ruleKey FROM KnownRuleEntity k WHERE k.ruleKey LIKE ?1", graph.anyKey())
                .stream()
                .map(ObjectGraph::unscoped)
                .collect(toSet());
    }

    public void add(SavedRule rule) {
        KnownRuleEntity entity = new KnownRuleEntity();
        entity.ruleKey = graph.scoped(rule.key());
        entity.sides = rule.sides();
        entity.note = rule.note();
        entity.owner = rule.owner();
        entity.created = rule.created().toEpochMilli();
        graph.insert(entity);
    }

    /** Returns whether it was there. */
    public boolean remove(String key) {
        return graph.update("DELETE FROM KnownRuleEntity k WHERE k.ruleKey = ?1", graph.scoped(key)) > 0;
    }
}
