package org.polymine.plugin.prefixspan;

import org.polymine.api.Context;

/**
 * Looks for an item that could be put into a pattern before its end, which BIDE calls a backward extension. The item goes
 * into a slot: slot 2j is a new element before element j, and slot 2j + 1 is element j itself.
 *
 * <p>Under a largest gap no new element goes between two others, since a sequence could then hold the longer pattern
 * without the shorter.
 */
final class Insertions {
    private final Events events;
    private final Timing timing;
    private final GrowingPattern pattern;
    private final Context context;
    private final Embeddings embeddings;
    private final Votes votes;

    Insertions(Events events, Timing timing, GrowingPattern pattern, Context context) {
        this.events = events;
        this.timing = timing;
        this.pattern = pattern;
        this.context = context;
        embeddings = new Embeddings(timing, pattern);
        votes = new Votes(events.itemCount());
    }

    /**
     * Whether with one insertion the pattern still gets to all of its ends, with as much of the window left. Then whatever
     * grows from it has a longer twin of the same count, and none of that is closed.
     */
    boolean leadsToEveryEnd(Projection ends) {
        votes.begin(ends.size(), ends.size());
        for (int place = 0; place < ends.size() && votes.nextVoter(); place++) {
            offer(timing.windowFrom[ends.windowTo(place) - 1], element(ends, place) + 1, true);
        }
        return votes.carried();
    }

    /** Whether the pattern with one insertion is in so many sequences. */
    boolean holdsIn(long sequences, Projection ends) {
        votes.begin(ends.count, (int) sequences);
        for (int place = 0; place < ends.size(); place++) {
            int element = element(ends, place);
            boolean first = place == 0 || events.sequenceOf[element] != events.sequenceOf[element(ends, place - 1)];
            if (first && !votes.nextVoter()) {
                break;
            }
            if (timing.hasWindow) {
                offer(timing.windowFrom[element], element + 1, true);
            } else if (first) {
                offer(timing.windowFrom[element], timing.windowTo[element], false);
            }
        }
        return votes.carried();
    }

    /** How many elements were read since the last call. */
    long takeReads() {
        return embeddings.takeReads();
    }

    private int element(Projection ends, int place) {
        return events.elementAt[ends.position(place)];
    }

    /** Votes for each insertion that fits in a range of elements, perhaps ending with its last. */
    private void offer(int from, int to, boolean endsAtLast) {
        context.checkCancelled();
        embeddings.find(from, to, endsAtLast);
        int last = pattern.elements() - 1;
        for (int element = 0; element <= last; element++) {
            int[] matches = embeddings.matches(element);
            int size = embeddings.size(element);
            if (element == 0) {
                for (int index = 0, done = from; index < size; index++) {
                    voteForAll(
                            0, Math.max(done, timing.previousFrom[matches[index]]), timing.previousTo[matches[index]]);
                    done = Math.max(done, timing.previousTo[matches[index]]);
                }
            } else if (!timing.hasMaxGap) {
                voteForAll(
                        2 * element,
                        timing.nextFrom[embeddings.matches(element - 1)[0]],
                        timing.previousTo[matches[size - 1]]);
            }
            for (int index = 0; index < size; index++) {
                for (int at = events.starts[matches[index]]; at < events.starts[matches[index] + 1]; at++) {
                    int item = events.items[at];
                    // A later item in the last element is a step of the search itself.
                    if (!pattern.has(element, item) && (element < last || item < pattern.lastItem())) {
                        votes.cast(2 * element + 1, item);
                    }
                }
            }
        }
    }

    private void voteForAll(int slot, int fromElement, int toElement) {
        for (int at = events.starts[fromElement]; at < events.starts[toElement]; at++) {
            votes.cast(slot, events.items[at]);
        }
    }
}
