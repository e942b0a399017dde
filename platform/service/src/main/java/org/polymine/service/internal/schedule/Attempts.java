package org.polymine.service.internal.schedule;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.schedule.Firing;
import org.polymine.metadata.schedule.FiringRepository;
import org.polymine.service.ForbiddenException;
import org.polymine.service.account.Caller;
import org.polymine.service.audit.AuditEvent;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.alert.Finding;
import org.polymine.service.internal.alert.Inbox;
import org.polymine.service.internal.audit.AuditLog;
import org.polymine.service.internal.home.Descriptions;
import org.polymine.service.internal.run.Submissions;
import org.polymine.service.run.Priority;
import org.polymine.service.run.RunRequest;
import org.polymine.service.schedule.ScheduleDefinition;

/** Takes one schedule's firings from waiting to their end, within a transaction. */
record Attempts(StoredSchedule schedule, Instant now) {
    /** Those that may be queued now. A backfill goes beside the others, so that neither waits for the other. */
    List<Firing> ready() {
        FiringRepository firings = schedule.metadata().firings();
        boolean together = schedule.definition().overlap() == ScheduleDefinition.Overlap.ALLOW;
        return Stream.concat(
                        firings.open(schedule.saved(), false, together ? StoredSchedule.MOST_FIRINGS : 1).stream(),
                        firings.open(schedule.saved(), true, 1).stream())
                .filter(firing -> firing.state() == Firing.State.WAITING
                        && !firing.notBefore().isAfter(now))
                .toList();
    }

    /** The run and the record of it are one transaction, so that a crash can neither lose a firing nor double it. */
    void submit(Firing firing, Rights rights, String platformVersion) {
        Metadata metadata = schedule.metadata();
        ScheduleDefinition definition = schedule.definition();
        Firing.Occasion occasion = firing.occasion();
        if (!rights.mayRun(occasion.owner(), metadata.projects().current().name())) {
            throw new ForbiddenException("It runs as " + occasion.owner()
                    + ", who may no longer run this project's tasks. Save the schedule to take it over.");
        }
        Caller owner =
                new Caller(occasion.owner()).from("schedule " + schedule.saved().name());
        Submissions submissions = new Submissions(metadata, owner, platformVersion);
        Run run = Optional.ofNullable(firing.run())
                .flatMap(metadata.runs()::find)
                .map(submissions::retry)
                .orElseGet(() -> submissions.real(
                        new RunRequest(
                                definition.task(),
                                definition.arguments(),
                                Priority.ofLevel(occasion.priority()),
                                null,
                                false),
                        occasion.day(),
                        schedule.saved().name()));
        metadata.link(schedule.saved().id(), run.id(), null);
        metadata.firings().attempted(firing, run.number());
        AuditLog.within(metadata, owner, "run.submit", run.task(), AuditEvent.Outcome.DONE, "run " + run.number());
    }

    /** For a firing whose run could not even be queued. */
    void refused(Firing firing, String reason) {
        schedule.metadata().firings().attempted(firing, null);
        if (!retried(firing, firing.attempts() + 1, "It could not be queued. " + reason)) {
            new Inbox(schedule.metadata(), now)
                    .raiseFailure(
                            schedule.definition().task(),
                            new Finding(
                                    "The schedule " + schedule.saved().name() + " could not run "
                                            + schedule.definition().task(),
                                    reason,
                                    Finding.marksOfFailure(reason),
                                    null));
        }
    }

    /** For a firing whose run has ended. */
    void settle(Firing firing) {
        Metadata metadata = schedule.metadata();
        Run run = metadata.runs().find(requireNonNull(firing.run())).orElseThrow();
        if (run.state() != Run.State.FAILED) {
            metadata.firings().set(firing, Firing.State.valueOf(run.state().name()), "");
        } else if (retried(firing, firing.attempts(), requireNonNullElse(run.message(), ""))) {
            // Only the last attempt's failure raises an alert.
            metadata.alertRules().markJudged(run.number());
        }
    }

    /** Fails the firing where it has no retry left. */
    private boolean retried(Firing firing, int attempts, String reason) {
        boolean held = schedule.saved().paused() && firing.occasion().cause() != Firing.Cause.BACKFILL;
        boolean again = attempts <= schedule.definition().retries() && !held;
        FiringRepository firings = schedule.metadata().firings();
        if (again) {
            Duration delay =
                    Span.parse("The delay", schedule.definition().retryDelay()).duration();
            firings.retryAt(firing, now.plus(delay), Descriptions.cut(reason));
        } else {
            firings.set(firing, Firing.State.FAILED, Descriptions.cut(reason));
        }
        return again;
    }
}
