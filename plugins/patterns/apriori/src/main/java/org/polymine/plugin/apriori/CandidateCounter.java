package org.polymine.plugin.apriori;

import java.util.stream.IntStream;
import org.polymine.kernels.patterns.ItemOrder;
import org.polymine.kernels.patterns.ItemsetSearch;
import org.polymine.kernels.patterns.ItemsetSink;
import org.polymine.kernels.patterns.Projection;

/**
 * One thread's part of a pass: joins, prunes and counts the candidates of one length. It walks down a branch, keeping
 * for each prefix the baskets that hold it and the places of its subsets, so candidates share that work.
 */
final class CandidateCounter {
    private final ItemsetSearch search;
    private final Branch[] trie;
    private final int candidateLength;
    private final ItemsetSink sink;
    private final ItemOrder order;
    private final Projection bitmaps;
    private final int[] ranks;
    private final int[] codes;
    /** By a prefix's length: the baskets that hold it. */
    private final long[][] holders;
    /** By a prefix's length and one of its positions: the place in the trie of the prefix without that item. */
    private final int[][] subsets;

    CandidateCounter(ItemsetSearch search, Branch[] trie, int candidateLength, ItemsetSink sink) {
        this.search = search;
        this.trie = trie;
        this.candidateLength = candidateLength;
        this.sink = sink;
        order = search.order();
        bitmaps = new Projection(search.baskets());
        ranks = new int[candidateLength];
        codes = new int[candidateLength];
        holders = new long[candidateLength][];
        subsets = new int[candidateLength][candidateLength];
    }

    /** The children that a pass finds for a branch's longest sets. */
    private static final class Level {
        /** Until the pass ends, the number of children of the set before. */
        final int[] starts;

        final IntStream.Builder items = IntStream.builder();

        Level(int parents) {
            starts = new int[parents + 1];
        }
    }

    /** Reports a branch's frequent candidates, and returns the branch with them added. */
    Branch extend(Branch branch) {
        bitmaps.open(branch.lastItem(1, 0));
        int[] partners = IntStream.range(0, branch.size(2))
                .map(pair -> branch.lastItem(2, pair))
                .toArray();
        bitmaps.load(partners, partners.length);
        holders[1] = bitmaps.all();
        for (int length = 2; length < candidateLength; length++) {
            holders[length] = new long[holders[1].length];
        }
        put(0, branch.lastItem(1, 0));
        Level level = new Level(branch.size(candidateLength - 1));
        visitChildren(branch, 1, 0, level);
        for (int set = 1; set < level.starts.length; set++) {
            level.starts[set] += level.starts[set - 1];
        }
        return branch.withLevel(level.starts, level.items.build().toArray());
    }

    private void visitChildren(Branch branch, int parentLength, int parent, Level level) {
        int length = parentLength + 1;
        boolean joins = length == candidateLength - 1;
        int end = branch.firstChild(parentLength, parent + 1);
        for (int set = branch.firstChild(parentLength, parent); set < end; set++) {
            // A candidate joins two of the longest sets with the same parent.
            if (joins ? set + 1 < end : branch.longestBelow(length, set) > 1) {
                enter(length, branch.lastItem(length, set), parent);
                if (joins) {
                    level.starts[set + 1] = joinWithSiblings(branch, set, end, level.items);
                } else {
                    visitChildren(branch, length, set, level);
                }
            }
        }
    }

    private void enter(int length, int rank, int parent) {
        search.checkCancelled();
        put(length - 1, rank);
        bitmaps.intersect(holders[length - 1], rank, holders[length]);
        for (int dropped = 0; order.holdsSubsets() && dropped < length - 1; dropped++) {
            // Without its first item, a pair is the root of another branch.
            subsets[length][dropped] = length == 2 ? 0 : subsetWith(length - 1, dropped, rank);
        }
        subsets[length][length - 1] = parent;
    }

    /** The place of a prefix with one item dropped and another added; negative if that set is not frequent. */
    private int subsetWith(int length, int dropped, int added) {
        return trie[ranks[dropped == 0 ? 1 : 0]].child(length - 1, subsets[length][dropped], added);
    }

    private int joinWithSiblings(Branch branch, int set, int end, IntStream.Builder found) {
        int length = candidateLength - 1;
        int met = 0;
        for (int position = 0; position < length; position++) {
            met |= order.listed(ranks[position]);
        }
        int offered = met;
        for (int sibling = set + 1; sibling < end && !order.suffices(offered); sibling++) {
            offered |= order.listed(branch.lastItem(length, sibling));
        }
        if (!order.suffices(offered)) {
            return 0;
        }
        long minCount = search.minCount(ranks[0]);
        long ownCount = bitmaps.count(holders[length], ranks[length - 1]);
        int children = 0;
        int perfect = 0;
        for (int sibling = set + 1; sibling < end; sibling++) {
            int rank = branch.lastItem(length, sibling);
            boolean candidate = !order.areRelated(ranks[length - 1], rank) && allSubsetsFrequent(length, rank);
            long count = candidate ? bitmaps.count(holders[length], rank) : 0;
            if (count >= minCount) {
                put(length, rank);
                if (order.suffices(met | order.listed(rank))) {
                    sink.accept(codes, candidateLength, count);
                }
                found.add(rank);
                children++;
                perfect += count == ownCount ? 1 : 0;
            }
        }
        if (order.suffices(met)) {
            search.foresee(order.isHierarchical() ? length : length + perfect);
        }
        return children;
    }

    /** Where some subsets are not searched for, their absence from the trie proves nothing. */
    private boolean allSubsetsFrequent(int length, int added) {
        for (int dropped = 0; order.holdsSubsets() && dropped < length - 1; dropped++) {
            if (subsetWith(length, dropped, added) < 0) {
                return false;
            }
        }
        return true;
    }

    private void put(int position, int rank) {
        ranks[position] = rank;
        codes[position] = order.code(rank);
    }
}
