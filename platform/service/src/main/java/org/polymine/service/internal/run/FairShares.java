package org.polymine.service.internal.run;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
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
    private record Share(String owner, @Nullable String task) {
        static Share ofOwner(WaitingRun run) {
            return new Share(run.owner(), null);
        }

        static Share ofTask(WaitingRun run) {
            return new Share(run.owner(), run.task());
        }
    }

    synchronized void started(WaitingRun run) {
        turns++;
        lastTurn.put(Share.ofOwner(run), turns);
        lastTurn.put(Share.ofTask(run), turns);
    }

    synchronized List<WaitingRun> order(List<WaitingRun> waiting, Collection<WaitingRun> running) {
        Map<Share, Integer> load = new HashMap<>();
        running.stream()
                .flatMap(run -> Stream.of(Share.ofOwner(run), Share.ofTask(run)))
                .forEach(share -> load.merge(share, 1, Integer::sum));
        Comparator<WaitingRun> rank =
                Comparator.comparing(WaitingRun::rehearsal).thenComparingInt(run -> -run.priority());
        List<WaitingRun> oldestFirst = waiting.stream()
                .sorted(rank.thenComparingLong(WaitingRun::number))
                .toList();
        List<WaitingRun> withinOwners = inTurns(oldestFirst, Share::ofTask, rank, load);
        return inTurns(withinOwners, Share::ofOwner, rank, load);
    }

    /** A share's nth run has its turn in round n, or later by as many rounds as the share has runs under way. */
    private List<WaitingRun> inTurns(
            List<WaitingRun> runs,
            Function<WaitingRun, Share> shareOf,
            Comparator<WaitingRun> rank,
            Map<Share, Integer> load) {
        Map<Share, Integer> taken = new HashMap<>(load);
        Map<WaitingRun, Integer> rounds = new HashMap<>();
        runs.forEach(run -> rounds.put(run, taken.merge(shareOf.apply(run), 1, Integer::sum)));
        return runs.stream()
                .sorted(rank.thenComparingInt(run -> rounds.getOrDefault(run, 0))
                        .thenComparingLong(run -> lastTurn.getOrDefault(shareOf.apply(run), 0L)))
                .toList();
    }
}
