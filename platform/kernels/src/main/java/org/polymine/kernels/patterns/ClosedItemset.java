package org.polymine.kernels.patterns;

import org.polymine.kernels.patterns.PatternParams.Kind;

/**
 * Reports closed or maximal sets without listing their subsets. A set takes all its perfect extensions. If a further item
 * is in all its baskets, the search has passed that item by, and meets this closure and all that extend it elsewhere (the
 * prefix-preserving extension of Uno, Asai, Uchida and Arimura 2004). For maximal sets, a branch ends where all its
 * extensions are frequent together (the look-ahead of Bayardo 1998).
 *
 * <p>Both tests ask the baskets and not the sets found so far, so threads share nothing.
 */
final class ClosedItemset extends GrowingItemset {
    private final boolean maximal;
    private final Constraints constraints;
    private final Projection projection;
    private final Supersets supersets;
    private final int[] reported;
    private final boolean[] implied;

    ClosedItemset(ItemsetSearch search, Query query, ItemsetSink sink) {
        super(search, sink);
        maximal = query.kind() == Kind.MAXIMAL;
        constraints = query.job().constraints();
        projection = new Projection(search.baskets(), true);
        supersets = new Supersets(projection, order.size());
        reported = new int[order.size()];
        implied = new boolean[order.size()];
    }

    @Override
    public int room() {
        return Integer.MAX_VALUE;
    }

    @Override
    Projection project() {
        return projection;
    }

    /** Groups stay until a set is reported. */
    @Override
    public boolean admits(int rank) {
        return true;
    }

    @Override
    public void push(int rank) {
        super.push(rank);
        supersets.push(length, rank, minCount());
    }

    @Override
    public void addPerfect(int rank) {
        super.addPerfect(rank);
        supersets.setMember(rank, true);
    }

    @Override
    public void pop() {
        int before = perfectCount;
        super.pop();
        supersets.setMember(ranks[length], false);
        for (int i = perfectCount; i < before; i++) {
            supersets.setMember(perfect[i], false);
        }
    }

    @Override
    public boolean report(long count, int[] extensions, int size) {
        if (!order.suffices(listed(ranks, length) | listed(perfect, perfectCount) | listed(extensions, size))) {
            return false;
        }
        if (maximal && size == 0) {
            reportIfMaximal(length, count);
            return false;
        }
        if (supersets.reach(length, count, count)) {
            return false;
        }
        // No closed set that extends this one is shorter, even without its implied groups.
        int shown = show();
        if (shown > search.maxLength()) {
            return false;
        }
        if (length == 1) {
            supersets.prepare(extensions, size);
        }
        if (!maximal) {
            handOver(shown, count);
            return size > 0;
        }
        long together = supersets.lookAhead(length, count, extensions, size, minCount());
        if (together < minCount()) {
            return true;
        }
        for (int i = 0; i < size; i++) {
            addPerfect(extensions[i]);
        }
        reportIfMaximal(length + 1, together);
        return false;
    }

    private void reportIfMaximal(int depth, long count) {
        if (!supersets.reach(depth, count, minCount())) {
            handOver(show(), count);
        }
    }

    private void handOver(int shown, long count) {
        if (shown <= search.maxLength() && constraints.areMetBy(reported, shown)) {
            sink.accept(reported, shown, count);
        }
    }

    /** Lists the codes of the members, but for the groups that others imply, and returns how many there are. */
    private int show() {
        markGroups(true);
        int shown = 0;
        for (int i = 0; i < length + perfectCount; i++) {
            if (!implied[member(i)]) {
                reported[shown++] = order.code(member(i));
            }
        }
        markGroups(false);
        return shown;
    }

    /** A closed set holds every group above its items, so marking the nearest ones marks them all. */
    private void markGroups(boolean mark) {
        for (int i = 0; order.isHierarchical() && i < length + perfectCount; i++) {
            int group = order.group(member(i));
            if (group != ItemOrder.NONE) {
                implied[group] = mark;
            }
        }
    }

    private int member(int index) {
        return index < length ? ranks[index] : perfect[index - length];
    }
}
