package org.polymine.service.internal.run;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.polymine.engine.task.Step;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.run.RunFilter;
import org.polymine.service.internal.task.Pins;

/** A task's runs may end out of order, and one on older data must not replace what a later one has published. */
public record Overtaking(Metadata metadata, Run run) {
    private static final int RUNS_SEARCHED = 1_000;

    /** A run that was queued later, had other inputs, and has replaced the same rows already. */
    public Optional<Run> of(Step.Publish step) {
        if (!step.makesWholeVersion() && step.load().period() == null) {
            return Optional.empty();
        }
        RunFilter since = new RunFilter(run.task(), Set.of(Run.State.SUCCEEDED), null, null, run.queued(), null);
        return metadata.runs().page(since, 0, RUNS_SEARCHED).stream()
                .filter(later -> later.number() > run.number() && later.purpose() == Run.Purpose.REAL)
                .filter(later -> Pins.of(later).task().steps().stream().anyMatch(other -> replaces(other, step)))
                .filter(this::hadOtherInputs)
                .findFirst();
    }

    private static boolean replaces(Step later, Step.Publish step) {
        return later instanceof Step.Publish other
                && other.connection() == null
                && other.table().equalsIgnoreCase(step.table())
                && other.load().mode() == step.load().mode()
                && Objects.equals(other.load().period(), step.load().period());
    }

    /** Rows from outside are fetched as a run starts, not as it is queued. */
    private boolean hadOtherInputs(Run later) {
        Pins own = Pins.of(run);
        Pins other = Pins.of(later);
        return own.fetchingSteps().isEmpty()
                ? later.revision() != run.revision()
                        || !other.tables().equals(own.tables())
                        || !other.models().equals(own.models())
                : requireNonNull(later.started()).isAfter(requireNonNull(run.started()));
    }
}
