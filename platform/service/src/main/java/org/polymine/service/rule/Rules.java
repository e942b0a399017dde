package org.polymine.service.rule;

import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import org.polymine.service.account.Caller;
import org.polymine.service.result.PartQuery;
import org.polymine.service.result.ResultId;

/** What association rules have beyond the rows that {@link Results} reads. A known rule is marked in every result. */
public interface Rules {

    int MOST_AT_ONCE = 10_000;
    int MOST_KNOWN = 50_000;

    RuleCounts count(Caller caller, ResultId id, String part, PartQuery query);

    RulePlot plot(Caller caller, ResultId id, String part, PartQuery query);

    /** Writes every rule that the query lets through. The stream is left open. */
    void exportPmml(Caller caller, ResultId id, String part, PartQuery query, OutputStream out);

    /** The newest first. */
    List<KnownRule> known(Caller caller);

    Optional<KnownRule> findKnown(Caller caller, Rule rule);

    /** Returns how many were not known before. One that was keeps its record. */
    int markKnown(Caller caller, List<Rule> rules, String note);

    /** The same for every rule that the query lets through. */
    int markKnown(Caller caller, ResultId id, String part, PartQuery query, String note);

    /** Returns how many had been known. */
    int forget(Caller caller, List<Rule> rules);
}
