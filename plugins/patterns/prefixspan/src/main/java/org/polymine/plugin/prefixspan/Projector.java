package org.polymine.plugin.prefixspan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread's means of counting the steps that can follow a pattern, and of projecting on some of them. */
final class Projector {
    private static final int UNSEEN = -1;

    private final Events events;
    private final Timing timing;

    /**
     * Whether a later end in a sequence may reach what the first cannot. If not, it matters only where its element has
     * further items.
     */
    private final boolean keepsAllEnds;

    private final int[] counts;
    private final int[] places;
    private final int[] lastSequence;
    private final @Nullable Projection[] targets;
    private final int[] found;
    private int foundCount;
    private boolean filling;

    /** Picks among steps. */
    interface Choice {
        boolean takes(int step, int count);
    }

    Projector(Events events, Timing timing) {
        this.events = events;
        this.timing = timing;
        keepsAllEnds = timing.hasMaxGap || timing.hasWindow;
        int steps = 2 * events.itemCount();
        counts = new int[steps];
        places = new int[steps];
        lastSequence = new int[steps];
        targets = new Projection[steps];
        found = new int[steps];
        Arrays.fill(lastSequence, UNSEEN);
    }

    /** The pattern of each item alone, in the items' order. */
    List<Projection> singleItems() {
        return project(
                () -> {
                    for (int element = 0; element < events.elementCount(); element++) {
                        visit(
                                events.starts[element],
                                events.starts[element + 1],
                                events.stepAfter(0),
                                events.sequenceOf[element],
                                timing.windowTo[element]);
                    }
                },
                (step, count) -> true);
    }

    /** The chosen patterns that are one step longer, in the order of their steps. The choice hears of every step. */
    List<Projection> extend(Projection pattern, Choice choice) {
        return project(() -> scan(pattern), choice);
    }

    private List<Projection> project(Runnable pass, Choice choice) {
        filling = false;
        foundCount = 0;
        pass.run();
        List<Projection> chosen = new ArrayList<>();
        for (int index = 0; index < foundCount; index++) {
            int step = found[index];
            if (choice.takes(step, counts[step])) {
                Projection longer = new Projection(step, counts[step], places[step]);
                targets[step] = longer;
                chosen.add(longer);
            }
            counts[step] = 0;
            places[step] = 0;
            lastSequence[step] = UNSEEN;
        }
        if (!chosen.isEmpty()) {
            filling = true;
            pass.run();
            for (Projection longer : chosen) {
                targets[longer.step] = null;
                lastSequence[longer.step] = UNSEEN;
            }
            chosen.sort(Projection.BY_STEP);
        }
        return chosen;
    }

    /** An element is reached from the latest end that it may follow, which has the loosest limits; so no two ranges overlap. */
    private void scan(Projection pattern) {
        int[] starts = events.starts;
        for (int place = 0; place < pattern.size(); place++) {
            int position = pattern.position(place);
            int windowTo = pattern.windowTo(place);
            int element = events.elementAt[position];
            int sequence = events.sequenceOf[element];
            visit(position + 1, starts[element + 1], 0, sequence, windowTo);
            int to = Math.min(windowTo, timing.nextTo[element]);
            if (place + 1 < pattern.size()) {
                to = Math.min(to, timing.nextFrom[events.elementAt[pattern.position(place + 1)]]);
            }
            visit(starts[timing.nextFrom[element]], starts[to], events.stepAfter(0), sequence, windowTo);
        }
    }

    private void visit(int from, int to, int firstStep, int sequence, int windowTo) {
        if (filling) {
            fill(from, to, firstStep, sequence, windowTo);
        } else {
            count(from, to, firstStep, sequence);
        }
    }

    private void count(int from, int to, int firstStep, int sequence) {
        for (int position = from; position < to; position++) {
            int step = firstStep + events.items[position];
            if (lastSequence[step] != sequence) {
                lastSequence[step] = sequence;
                places[step]++;
                if (counts[step]++ == 0) {
                    found[foundCount++] = step;
                }
            } else if (keepsLaterEnd(position)) {
                places[step]++;
            }
        }
    }

    private void fill(int from, int to, int firstStep, int sequence, int windowTo) {
        for (int position = from; position < to; position++) {
            int step = firstStep + events.items[position];
            Projection target = targets[step];
            if (target != null && (lastSequence[step] != sequence || keepsLaterEnd(position))) {
                lastSequence[step] = sequence;
                target.add(position, windowTo);
            }
        }
    }

    private boolean keepsLaterEnd(int position) {
        return keepsAllEnds || events.elementAt[position + 1] == events.elementAt[position];
    }
}
