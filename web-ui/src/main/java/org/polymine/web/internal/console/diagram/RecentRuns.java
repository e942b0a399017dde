package org.polymine.web.internal.console.diagram;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.polymine.service.run.RunDetails;
import org.polymine.service.run.RunDetails.StepProgress;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunQuery;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.draft.Outline;

/** Reads a task's last few runs, so that a run up to one step does not wipe the others' states off the diagram. */
final class RecentRuns {
    private static final int COUNT = 5;

    private final Access access;
    private final Map<Long, Seen> ended = new ConcurrentHashMap<>();

    /** A run, with the document that it ran. */
    record Seen(RunDetails details, Outline outline) {}

    /** How a step stands in one run. */
    record Standing(RunDetails run, StepProgress step) {}

    RecentRuns(Access access) {
        this.access = access;
    }

    /** Newest first. */
    List<Seen> read(String task) {
        List<RunInfo> runs = access.runs().list(access.caller(), RunQuery.ofTask(task), 0, COUNT).stream()
                .filter(run -> run.purpose() == RunInfo.Purpose.REAL)
                .toList();
        ended.keySet().retainAll(runs.stream().map(RunInfo::id).toList());
        return runs.stream()
                .map(run -> run.state().hasEnded() ? ended.computeIfAbsent(run.id(), this::see) : see(run.id()))
                .toList();
    }

    private Seen see(long id) {
        RunDetails details = access.runs().get(access.caller(), id);
        return new Seen(details, new Outline(access.tasks().outline(access.caller(), details.document())));
    }

    /** Each step's newest run, among those since which neither it nor anything before it has been edited. */
    static Map<String, Standing> standings(List<Seen> runs, Outline outline) {
        Map<String, Standing> standings = new HashMap<>();
        for (Seen run : runs) {
            Set<String> edited = outline.from(outline.names().stream()
                    .filter(name ->
                            !outline.definitionOf(name).equals(run.outline().definitionOf(name)))
                    .toList());
            run.details().steps().stream()
                    .filter(step -> outline.has(step.name()) && !edited.contains(step.name()))
                    .forEach(step -> standings.putIfAbsent(step.name(), new Standing(run.details(), step)));
        }
        return standings;
    }
}
