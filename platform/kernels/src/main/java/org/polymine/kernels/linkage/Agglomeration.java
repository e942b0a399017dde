package org.polymine.kernels.linkage;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.DoubleConsumer;

/** Merges the two nearest groups until one is left, and gives the joins in that order (Müllner 2011). Progress is told as the share that is done. */
public final class Agglomeration {
    /** A group's nearest, as it was after so many merges. */
    private record Sighting(Join join, int merges) {}

    private Agglomeration() {}

    /**
     * Follows a chain of nearest neighbours until two are each other's, which takes at most three searches for a merge. It
     * is right only where a merge never brings a group nearer to a third than both of its parts were.
     */
    public static List<Join> byChain(Groups groups, DoubleConsumer progress) {
        int points = groups.size();
        List<Join> joins = new ArrayList<>();
        Deque<Join> chain = new ArrayDeque<>();
        boolean[] chained = new boolean[points];
        double[] heights = new double[points];
        int tip = 0;
        while (groups.size() > 1) {
            progress.accept(1 - Math.pow((double) groups.size() / points, 2));
            Join next = groups.nearest(tip);
            // Rounding alone can make an earlier group of the chain seem nearer than the last.
            if (chain.isEmpty() || (next.height() < chain.getFirst().height() && !chained[next.other()])) {
                chain.push(next);
                chained[tip] = true;
                tip = next.other();
                continue;
            }
            Join pair = chain.pop();
            int merged = groups.merge(pair.one(), pair.other());
            // Nor may it sort a merge before those of its parts.
            heights[merged] = Math.max(pair.height(), Math.max(heights[pair.one()], heights[pair.other()]));
            joins.add(new Join(pair.one(), pair.other(), heights[merged]));
            chained[pair.one()] = false;
            tip = chain.isEmpty() ? merged : chain.pop().one();
            chained[tip] = false;
        }
        return Join.ascending(joins);
    }

    /**
     * Is right for any linkage. A group looks for its nearest when it is made, so the later of the nearest two has seen the
     * other. It looks again only if the one that it saw is gone when its turn comes.
     */
    public static List<Join> byQueue(Groups groups, DoubleConsumer progress) {
        int points = groups.size();
        List<Join> joins = new ArrayList<>();
        PriorityQueue<Sighting> queue = new PriorityQueue<>(
                Comparator.comparingDouble(sighting -> sighting.join().height()));
        for (int group = 0; group < points; group++) {
            progress.accept(0.5 * group / points);
            queue.add(new Sighting(groups.nearest(group), 0));
        }
        int[] changedAt = new int[points];
        while (groups.size() > 1) {
            progress.accept(1 - 0.5 * Math.pow((double) groups.size() / points, 2));
            Sighting first = queue.remove();
            Join pair = first.join();
            int group = pair.one();
            if (changedAt[group] > first.merges()) {
                continue;
            }
            if (changedAt[pair.other()] <= first.merges()) {
                joins.add(pair);
                changedAt[pair.one()] = joins.size();
                changedAt[pair.other()] = joins.size();
                group = groups.merge(pair.one(), pair.other());
            }
            queue.add(new Sighting(groups.nearest(group), joins.size()));
        }
        return joins;
    }
}
