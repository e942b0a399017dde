package org.polymine.service.internal.run;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.polymine.api.RefusedException;
import org.polymine.engine.task.Step;
import org.polymine.engine.worker.Plan;
import org.polymine.engine.worker.Reply;
import org.polymine.service.Polymine;
import org.polymine.service.internal.connection.Deliveries;
import org.polymine.service.internal.home.Changes;
import org.polymine.service.internal.load.Errand;
import org.polymine.service.internal.load.Fetched;
import org.polymine.service.internal.load.Fetcher;
import org.polymine.service.internal.task.Pins;

/** The parts of a run that touch files and databases. The server does them, so that no worker ever holds a password. */
record OutsideSteps(
        Pins pins, StepStates steps, RunLog log, RunCommit commit, Changes changes, BooleanSupplier stopped) {
    /** By source step. */
    Map<String, Plan.Rows> fetch(Fetcher fetcher) throws IOException {
        Map<String, Plan.Rows> rows = new HashMap<>();
        for (Step.Source source : pins.fetchingSteps()) {
            Fetched fetched = perform(
                    source,
                    "reading " + Fetcher.origin(source.connection(), source.subject()),
                    errand -> fetcher.forStep(pins.task(), source, 0, errand));
            fetched.notes().forEach(note -> log.add("[" + source.name() + "] note: " + note));
            rows.put(source.name(), commit.keep(source, fetched));
        }
        return rows;
    }

    /** Nothing is committed yet. */
    void deliver(Deliveries deliveries) {
        for (Step step : pins.task().steps()) {
            if (step instanceof Step.Publish publish && publish.connection() != null) {
                String connection = publish.connection();

                perform(step, "writing to " + connection + ": " + publish.table(), errand -> {
                    errand.whenGivenUp(deliveries::abort);
                    deliveries.write(
                            commit.output(publish),
                            connection,
                            publish.table(),
                            publish.load().mode());
                    return publish;
                });
                steps.update(new Reply.StepSucceeded(step.name(), 0, 0, List.of()));
            }
        }
    }

    private <T> T perform(Step step, String doing, Function<Errand, T> work) {
        steps.update(new Reply.StepStarted(step.name()));
        log.add("[" + step.name() + "] " + doing);
        changes.announce(Polymine.Topic.RUNS);
        long began = System.nanoTime();
        try {
            T outcome = Errand.run(work, stopped);
            steps.spent(step.name(), (System.nanoTime() - began) / 1e9);
            return outcome;
        } catch (RefusedException refusal) {
            throw steps.fail(step, refusal);
        }
    }
}
