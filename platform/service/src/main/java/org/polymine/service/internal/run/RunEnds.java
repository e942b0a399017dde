package org.polymine.service.internal.run;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.engine.task.Step;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.run.Run;
import org.polymine.service.account.Caller;
import org.polymine.service.audit.AuditEvent;
import org.polymine.service.internal.audit.AuditLog;
import org.polymine.service.internal.task.Pins;
import org.slf4j.LoggerFactory;

/** Ends runs, within a transaction, so that each end is in the audit log and the home's log. */
final class RunEnds {
    private RunEnds() {}

    static void record(Metadata project, Run run, Run.State state, StepStates steps, @Nullable String message) {
        project.runs().end(run, state, steps.toJson(), message);
        AuditLog.within(
                project,
                new Caller(run.owner()),
                "run.end",
                run.task() + ", run " + run.number(),
                state == Run.State.SUCCEEDED ? AuditEvent.Outcome.DONE : AuditEvent.Outcome.FAILED,
                state == Run.State.SUCCEEDED ? published(run) : requireNonNullElse(message, "Cancelled."));
        // Not the reason, which may quote a project's data.
        LoggerFactory.getLogger(RunEnds.class)
                .info("Run {} of {}, by {}, ended: {}", run.number(), run.task(), run.owner(), state);
    }

    private static String published(Run run) {
        return run.purpose() != Run.Purpose.REAL
                ? ""
                : Pins.of(run).task().steps().stream()
                        .flatMap(step -> step instanceof Step.Publish publish ? Stream.of(publish) : Stream.empty())
                        .map(step -> "published " + step.table()
                                + (step.connection() == null ? "" : " to " + step.connection()))
                        .collect(joining(", "));
    }
}
