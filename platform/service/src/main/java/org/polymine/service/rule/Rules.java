package org.polymine.service.rule;

import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import org.polymine.service.account.Caller;
import org.polymine.service.result.PartQuery;
import org.polymine.service.result.ResultId;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;

/** What association rules have beyond the rows that {@link Results} reads. A known rule is marked in every result. */
public interface Rules {

    int MOST_AT_ONCE = 10_000;
    int MOST_KNOWN = 50_000;

    @Needs(Right.VIEWER)
    RuleCounts count(Caller caller, ResultId id, String part, PartQuery query);

    @Needs(Right.VIEWER)
    RulePlot plot(Caller caller, ResultId id, String part, PartQuery query);

    /** Writes every rule that the query lets through. The stream is left open. */
    @Needs(Right.VIEWER)
    @Audited("result.export-rules")
    void exportPmml(Caller caller, @Noted ResultId id, @Noted String part, PartQuery query, OutputStream out);

    /** The newest first. */
    @Needs(Right.VIEWER)
    List<KnownRule> known(Caller caller);

    @Needs(Right.VIEWER)
    Optional<KnownRule> findKnown(Caller caller, Rule rule);

    /** Returns how many were not known before. One that was keeps its record. */
    @Needs(Right.ANALYST)
    @Audited("known-rule.add")
    int markKnown(Caller caller, List<Rule> rules, String note);

    /** The same for every rule that the query lets through. */
    @Needs(Right.ANALYST)
    @Audited("known-rule.add")
    int markKnown(Caller caller, ResultId id, String part, PartQuery query, String note);

    /** Returns how many had been known. */
    @Needs(Right.ANALYST)
    @Audited("known-rule.remove")
    int forget(Caller caller, List<Rule> rules);
}
