package org.polymine.service.alert;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.account.Caller;

/** Keeps the rules that raise alerts. A failed run needs none to reach the inbox. */
public interface AlertRules {
    /** By name. Those that name one task, or all where it is null. */
    List<AlertRuleInfo> list(Caller caller, @Nullable String task);

    AlertRuleInfo get(Caller caller, String name);

    /** Refuses a name that is taken. */
    AlertRuleInfo create(Caller caller, AlertRuleDefinition definition);

    /** Adds a rule, or sets all of one anew. */
    AlertRuleInfo save(Caller caller, AlertRuleDefinition definition);

    AlertRuleInfo setPaused(Caller caller, String name, boolean paused);

    /** Its alerts stay in the inbox. */
    void delete(Caller caller, String name);

    /** A task's steps that have results, for a form to offer. */
    List<Watchable> watchable(Caller caller, String task);

    /** A step, with the figures and parts that it had in its task's last successful run. */
    record Watchable(String step, String kind, List<String> figures, List<String> parts) {}
}
