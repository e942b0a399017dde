package org.polymine.service.internal.run;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.polymine.engine.json.Json;
import org.polymine.engine.task.Task;
import org.polymine.engine.worker.Reply;
import org.polymine.metadata.run.Run;
import org.polymine.service.run.RunState;

/** Where each step of a run stands. A run that has ended stores them as JSON. */
final class StepStates {
    /** One step; {@code seconds} is known once it has succeeded. */
    record State(
            String step,
            RunState state,
            double progress,
            @Nullable Double seconds) {}

    private final Map<String, State> states = new LinkedHashMap<>();

    private StepStates(List<State> initial) {
        initial.forEach(this::put);
    }

    static StepStates queued(Task task) {
        return new StepStates(task.steps().stream()
                .map(step -> new State(step.name(), RunState.QUEUED, 0, null))
                .toList());
    }

    static StepStates of(Run run) {
        return new StepStates(Json.readList(run.steps(), State.class));
    }

    synchronized void update(Reply reply) {
        if (reply instanceof Reply.StepStarted started) {
            put(new State(started.step(), RunState.RUNNING, 0, null));
        } else if (reply instanceof Reply.StepProgressed progressed) {
            // Threads report out of order, and a bar should not go back.
            put(new State(
                    progressed.step(),
                    RunState.RUNNING,
                    Math.max(get(progressed.step()).progress(), progressed.fraction()),
                    null));
        } else if (reply instanceof Reply.StepSucceeded succeeded) {
            put(new State(succeeded.step(), RunState.SUCCEEDED, 1, succeeded.seconds()));
        } else if (reply instanceof Reply.StepFailed failed) {
            put(new State(failed.step(), RunState.FAILED, get(failed.step()).progress(), null));
        }
    }

    /** Marks as cancelled the steps that had not ended when their run did. */
    synchronized StepStates stopped() {
        states.replaceAll((step, state) ->
                state.state().hasEnded() ? state : new State(step, RunState.CANCELLED, state.progress(), null));
        return this;
    }

    synchronized State get(String step) {
        return requireNonNull(states.get(step));
    }

    synchronized double progress() {
        return states.values().stream().mapToDouble(State::progress).average().orElse(0);
    }

    synchronized String toJson() {
        return Json.write(List.copyOf(states.values()));
    }

    private void put(State state) {
        states.put(state.step(), state);
    }
}
