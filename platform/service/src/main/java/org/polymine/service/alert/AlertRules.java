package org.polymine.service.alert;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.account.Caller;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;

/** Keeps the rules that raise alerts. A failed run needs none to reach the inbox. */
public interface AlertRules {
    /** By name. Those that name one task, or all where it is null. */
    @Needs(Right.ANALYST)
    List<AlertRuleInfo> list(Caller caller, @Nullable String task);

    @Needs(Right.ANALYST)
    AlertRuleInfo get(Caller caller, String name);

    /** Refuses a name that is taken. */
    @Needs(Right.ANALYST)
    @Audited("alert-rule.save")
    AlertRuleInfo create(Caller caller, @Noted AlertRuleDefinition definition);

    /** Adds a rule, or sets all of one anew. */
    @Needs(Right.ANALYST)
    @Audited("alert-rule.save")
    AlertRuleInfo save(Caller caller, @Noted AlertRuleDefinition definition);

    @Needs(Right.ANALYST)
    @Audited("alert-rule.set-paused")
    AlertRuleInfo setPaused(Caller caller, @Noted String name, @Noted("paused") boolean paused);

    /** Its alerts stay in the inbox. */
    @Needs(Right.ANALYST)
    @Audited("alert-rule.delete")
    void delete(Caller caller, @Noted String name);

    /** A task's steps that have results, for a form to offer. */
    @Needs(Right.ANALYST)
    List<Watchable> watchable(Caller caller, String task);

    /** A step, with the figures and parts that it had in its task's last successful run. */
    record Watchable(String step, String kind, List<String> figures, List<String> parts) {}
}
