package org.polymine.service.internal.alert;

import java.util.List;
import org.polymine.engine.json.Json;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.alert.SavedAlertRule;
import org.polymine.service.alert.AlertCondition;
import org.polymine.service.alert.AlertRuleDefinition;

/** A saved alert rule with its definition read. */
public record Rule(SavedAlertRule saved, AlertRuleDefinition definition) {
    Rule(SavedAlertRule saved) {
        this(saved, Json.read(saved.definition(), AlertRuleDefinition.class));
    }

    public static List<Rule> all(Metadata metadata) {
        return metadata.alertRules().all().stream().map(Rule::new).toList();
    }

    static List<Rule> active(Metadata metadata) {
        return all(metadata).stream().filter(rule -> !rule.saved.paused()).toList();
    }

    public AlertCondition when() {
        return definition.when();
    }

    boolean names(String task) {
        return task.equalsIgnoreCase(when().task());
    }

    /** What its alerts are filed under. */
    String condition() {
        return "rule:" + saved.id();
    }
}
