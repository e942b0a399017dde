package org.polymine.service.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.metadata.run.WaitingRun;

class FairSharesTest {
    private final FairShares shares = new FairShares();
    private final List<WaitingRun> waiting = new ArrayList<>();

    private void queue(String owner, String task, int priority, int count) {
        IntStream.range(0, count)
                .forEach(each -> waiting.add(new WaitingRun(waiting.size() + 1, owner, 1, task, priority, false)));
    }

    private List<Long> order(WaitingRun... running) {
        return shares.order(waiting, List.of(running)).stream()
                .map(WaitingRun::number)
                .toList();
    }

    @Test
    void ownersTakeTurnsAndSoDoTheirTasksWithinAPriority() {
        queue("ann", "backfill", 0, 3);
        queue("ann", "report", 0, 1);
        queue("bob", "churn", 0, 2);
        queue("bob", "idle", -1, 1);
        queue("cy", "urgent", 1, 1);
        waiting.add(0, new WaitingRun(9, "cy", 1, "trial", 1, true));
        assertThat(order()).containsExactly(8L, 1L, 5L, 4L, 6L, 2L, 3L, 7L, 9L);
    }

    @Test
    void whoeverHasRunsUnderWayGivesWay() {
        queue("ann", "long", 0, 2);
        queue("bob", "short", 0, 2);
        WaitingRun busy = new WaitingRun(0, "ann", 1, "long", 0, false);
        assertThat(order(busy, busy)).containsExactly(3L, 4L, 1L, 2L);
    }

    @Test
    void withOneWorkerRunsStartInTheOrderThatWasShown() {
        Random random = new Random(3);
        for (int run = 0; run < 60; run++) {
            queue("user" + random.nextInt(4), "task" + random.nextInt(3), random.nextInt(3) - 1, 1);
        }
        List<Long> shown = order();
        List<Long> started = new ArrayList<>();
        while (!waiting.isEmpty()) {
            WaitingRun next = shares.order(waiting, List.of()).get(0);
            shares.started(next);
            waiting.remove(next);
            started.add(next.number());
        }
        assertThat(started).isEqualTo(shown);
    }
}
