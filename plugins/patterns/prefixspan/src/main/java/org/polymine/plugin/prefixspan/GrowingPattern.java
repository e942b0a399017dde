package org.polymine.plugin.prefixspan;

import java.util.Arrays;
import org.polymine.api.RefusedException;

/** The pattern that a search stands at. */
final class GrowingPattern {
    /** The search holds a projection for each item of the pattern, and a frame of the stack. */
    static final int LONGEST = 1000;

    private final Events events;
    private final int[] items = new int[LONGEST];

    /** Where each element begins among the items, and where the last ends. */
    private final int[] starts = new int[LONGEST + 1];

    /** For each length, how many sequences hold so much of the pattern. */
    private final int[] counts = new int[LONGEST + 1];

    private int length;
    private int elements;

    GrowingPattern(Events events) {
        this.events = events;
    }

    void push(Projection longer) {
        if (length == LONGEST) {
            throw new RefusedException(
                    "A frequent pattern has more than 1,000 items, which is the limit. Set max-length or"
                            + " window, or raise min-support or min-count.");
        }
        boolean newElement = longer.step >= events.stepAfter(0);
        elements += newElement ? 1 : 0;
        items[length++] = newElement ? longer.step - events.stepAfter(0) : longer.step;
        starts[elements] = length;
        counts[length] = longer.count;
    }

    void pop() {
        starts[elements] = --length;
        elements -= starts[elements - 1] == length ? 1 : 0;
    }

    int length() {
        return length;
    }

    int elements() {
        return elements;
    }

    int lastItem() {
        return items[length - 1];
    }

    /** How many sequences hold its first so many elements. */
    int count(int firstElements) {
        return counts[starts[firstElements]];
    }

    boolean has(int element, int item) {
        return Arrays.binarySearch(items, starts[element], starts[element + 1], item) >= 0;
    }

    /** Whether one of its elements is part of an element of the events. */
    boolean fits(int element, int eventsElement) {
        int wanted = starts[element];
        for (int at = events.starts[eventsElement]; at < events.starts[eventsElement + 1]; at++) {
            if (events.items[at] == items[wanted] && ++wanted == starts[element + 1]) {
                return true;
            }
        }
        return false;
    }

    /** Writes some of its elements as the platform takes them, and returns the number of codes. */
    int encode(int from, int to, int[] codes) {
        int size = 0;
        for (int element = from; element < to; element++) {
            for (int index = starts[element]; index < starts[element + 1]; index++) {
                codes[size++] = events.code(items[index]);
            }
            codes[size++] = events.thenCode();
        }
        return size - 1;
    }
}
