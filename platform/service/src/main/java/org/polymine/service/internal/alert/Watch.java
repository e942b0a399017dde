package org.polymine.service.internal.alert;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.schedule.Firing;
import org.polymine.service.Polymine;
import org.polymine.service.alert.AlertCondition;
import org.polymine.service.internal.home.Storage;

/** Holds ended runs, and tables, against the alert rules. A run is marked as judged in the transaction that raises its alerts. */
public final class Watch {
    private static final int RUNS_AT_A_TIME = 50;

    private final Storage storage;
    private final Clock clock;

    /** What is to be recorded of one run. It returns whether the inbox changed. */
    private interface Verdict extends Predicate<Inbox> {}

    public Watch(Storage storage, Clock clock) {
        this.storage = storage;
        this.clock = clock;
    }

    /** Returns when to look again, though nothing has changed: at once where runs are left, or else when a feed will be overdue. */
    public synchronized Optional<Instant> round() {
        List<Rule> rules = storage.metadata().call(Rule::active);
        List<Run> runs = storage.metadata()
                .call(metadata -> metadata.alertRules().unjudgedRuns(RUNS_AT_A_TIME).stream()
                        .map(number -> metadata.runs().find(number).orElseThrow())
                        .toList());
        // Results are read outside the transaction, which must be short.
        List<Verdict> verdicts =
                new ArrayList<>(runs.stream().flatMap(run -> judge(run, rules)).toList());
        List<Rule> ofTables =
                rules.stream().filter(rule -> rule.when().table() != null).toList();
        ofTables.forEach(rule ->
                verdicts.add(inbox -> inbox.report(rule, new TableChecks(inbox.metadata(), inbox.now()).check(rule))));
        Instant now = clock.instant();
        boolean changed = storage.metadata().call(metadata -> {
            runs.forEach(run -> metadata.alertRules().markJudged(run.number()));
            boolean any = false;
            for (Verdict verdict : verdicts) {
                any |= verdict.test(new Inbox(metadata, now));
            }
            return any;
        });
        if (changed) {
            storage.changes().announce(Polymine.Topic.ALERTS);
        }
        return runs.size() == RUNS_AT_A_TIME
                ? Optional.of(now)
                : storage.metadata()
                        .call(metadata -> ofTables.stream()
                                .flatMap(rule -> new TableChecks(metadata, now).deadline(rule).stream())
                                .filter(now::isBefore)
                                .min(Comparator.naturalOrder()));
    }

    /** Rounds, until no run is left. */
    public void catchUp() {
        Optional<Instant> next;
        do {
            next = round();
        } while (next.isPresent() && !next.get().isAfter(clock.instant()));
    }

    /** Replays, rehearsals and runs up to one step are trials, whose maker is watching. */
    private Stream<Verdict> judge(Run run, List<Rule> rules) {
        if (run.purpose() != Run.Purpose.REAL || run.terms().upTo() != null || run.state() == Run.State.CANCELLED) {
            return Stream.empty();
        } else if (run.state() == Run.State.FAILED) {
            return Stream.of(inbox -> {
                inbox.raiseFailure(run.task(), failure(run));
                return true;
            });
        }
        List<Verdict> verdicts = new ArrayList<>();
        verdicts.add(inbox -> inbox.clearFailure(run.task()));
        for (Rule rule : rules) {
            if (rule.names(run.task())
                    && rule.when().kind() != AlertCondition.Kind.FAILURE
                    && !run.resultsDeleted()
                    && !rule.saved().created().isAfter(requireNonNull(run.ended()))) {
                Optional<Finding> finding = new RunChecks(storage, run).check(rule);
                // That a past period was sound does not clear what is wrong with the present one.
                verdicts.add(inbox -> (finding.isPresent() || !isBackfill(run, inbox)) && inbox.report(rule, finding));
            }
        }
        return verdicts.stream();
    }

    private static boolean isBackfill(Run run, Inbox inbox) {
        return inbox.metadata()
                .firings()
                .ofRun(run.number())
                .filter(firing -> firing.occasion().cause() == Firing.Cause.BACKFILL)
                .isPresent();
    }

    private static Finding failure(Run run) {
        String reason = requireNonNullElse(run.message(), "");
        return new Finding(
                "The task " + run.task() + " failed",
                "Run " + run.number()
                        + (run.terms().schedule() == null
                                ? ""
                                : " of the schedule " + run.terms().schedule()) + " failed. " + reason,
                Finding.marksOfFailure(reason),
                run.number());
    }
}
