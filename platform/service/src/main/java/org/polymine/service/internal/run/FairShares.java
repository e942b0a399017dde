package org.polymine.service.internal.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.run.WaitingRun;

/**
 * The order of the queue. A higher priority goes first. Within one, owners take turns, beginning with whoever has the fewest
 * runs under way; each owner's tasks take turns likewise; and a task's runs keep their order. Rehearsals come last.
 */
final class FairShares {
    /** When each share last had a run started, counted in starts. */
    private final Map<Share, Long> lastTurn = new HashMap<>();

    private long turns;

    /** An owner's, or within that a task's. */
    private record Share(
            String owner, @Nullable Long project, @Nullable String task) {
        static List<Share> of(WaitingRun run) {
            return List.of(ofOwner(run), ofTask(run));
        }

        static Share ofOwner(WaitingRun run) {
            return new Share(run.owner(), null, null);
        }

        static Share ofTask(WaitingRun run) {
            return new Share(run.owner(), run.project(), run.task());
        }
    }

    synchronized void started(WaitingRun run) {
        turns++;
        Share.of(run).forEach(share -> lastTurn.put(share, turns));
    }

    /** As they would start if no more came, and those under way went on. */
    synchronized List<WaitingRun> order(List<WaitingRun> waiting, Collection<WaitingRun> running) {
        Map<Share, Long> last = new HashMap<>(lastTurn);
        Map<Share, Integer> load = new HashMap<>();
        running.forEach(run -> Share.of(run).forEach(share -> load.merge(share, 1, Integer::sum)));
        Comparator<Share> neediest = Comparator.comparing((Share share) -> load.getOrDefault(share, 0))
                .thenComparing(share -> last.getOrDefault(share, 0L));
        Comparator<WaitingRun> first = Comparator.comparing(WaitingRun::rehearsal)
                .thenComparingInt(run -> -run.priority())
                .thenComparing(Share::ofOwner, neediest)
                .thenComparing(Share::ofTask, neediest)
                .thenComparingLong(WaitingRun::number);
        // Only the oldest run of each lane can be next.
        List<ArrayDeque<WaitingRun>> lanes = new ArrayList<>(waiting.stream()
                .sorted(Comparator.comparingLong(WaitingRun::number))
                .collect(Collectors.groupingBy(
                        run -> List.of(Share.ofTask(run), run.priority(), run.rehearsal()),
                        Collectors.toCollection(ArrayDeque::new)))
                .values());
        List<WaitingRun> order = new ArrayList<>();
        while (!lanes.isEmpty()) {
            WaitingRun next = Collections.min(lanes, Comparator.comparing(ArrayDeque::element, first))
                    .remove();
            lanes.removeIf(ArrayDeque::isEmpty);
            order.add(next);
            Share.of(next).forEach(share -> last.put(share, turns + order.size()));
        }
        return order;
    }
}
