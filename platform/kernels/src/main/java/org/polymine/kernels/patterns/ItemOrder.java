package org.polymine.kernels.patterns;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.polymine.api.Baskets;
import org.polymine.api.Ints;
import org.polymine.kernels.patterns.PatternParams.Kind;

/**
 * The items that a query can use, each known by its rank. Ranks go from the rarest item to the commonest, with ties in
 * the order of the labels. A set is searched for under its lowest rank, which is its root.
 *
 * <p>The items of one required list come before all others. So only they need be roots, and no set without one of them
 * is ever made (Srikant, Vu and Agrawal 1997).
 */
public final class ItemOrder {
    static final int NONE = -1;

    private final Census census;
    private final int required;
    private final int[] codeByRank;
    private final int[] rankByCode;
    private final int[] listed;
    private final int[] groups;
    private final long[] minCounts;
    private final int roots;
    private final boolean hierarchical;
    private final boolean holdsSubsets;

    public ItemOrder(Query query) {
        Job job = query.job();
        census = job.corpus().census();
        required = job.constraints().required();
        int[] frequent = IntStream.range(0, census.labels())
                .filter(code -> census.count(code) >= query.minCount()
                        && !job.constraints().isBarred(code))
                .toArray();
        int[] listedByCode = listedByCode(query);
        int leading = rarestList(frequent, listedByCode);
        IntPredicate leads = code -> (listedByCode[code] & leading) == leading;
        codeByRank = Arrays.stream(frequent)
                .boxed()
                .sorted(Comparator.<Integer, Boolean>comparing(code -> !leads.test(code))
                        .thenComparingLong(census::count))
                .mapToInt(Integer::intValue)
                .toArray();
        roots = (int) Arrays.stream(frequent).filter(leads).count();
        rankByCode = new int[census.labels()];
        Arrays.fill(rankByCode, NONE);
        for (int rank = 0; rank < codeByRank.length; rank++) {
            rankByCode[codeByRank[rank]] = rank;
        }
        listed = Arrays.stream(codeByRank).map(code -> listedByCode[code]).toArray();
        groups = Arrays.stream(codeByRank)
                .map(code -> above(job, code)
                        .map(group -> rankByCode[group])
                        .filter(rank -> rank != NONE)
                        .findFirst()
                        .orElse(NONE))
                .toArray();
        hierarchical = Arrays.stream(groups).anyMatch(group -> group != NONE);
        minCounts = minCounts(query);
        holdsSubsets = required == 0 && Arrays.stream(minCounts).allMatch(least -> least == query.minCount());
    }

    private static IntStream above(Job job, int code) {
        Ints parents = job.baskets().parents();
        return parents.size() == 0
                ? IntStream.empty()
                : IntStream.iterate(parents.get(code), group -> group != Baskets.NO_PARENT, parents::get);
    }

    /** A set with a required group is not closed if an item of that group can take its place, so such sets are needed too. */
    private static int[] listedByCode(Query query) {
        Constraints constraints = query.job().constraints();
        int[] listed = new int[query.job().baskets().labels().size()];
        Arrays.setAll(listed, constraints::listed);
        if (query.kind() != Kind.FREQUENT && constraints.required() != 0) {
            Arrays.setAll(
                    listed,
                    code -> above(query.job(), code).map(constraints::listed).reduce(listed[code], (a, b) -> a | b));
        }
        return listed;
    }

    private int rarestList(int[] frequent, int[] listedByCode) {
        return IntStream.iterate(1, list -> list <= required, list -> list << 1)
                .filter(list -> (required & list) != 0)
                .boxed()
                .min(Comparator.comparingDouble(list -> Arrays.stream(frequent)
                        .filter(code -> (listedByCode[code] & list) != 0)
                        .mapToDouble(census::count)
                        .sum()))
                .orElse(0);
    }

    private long[] minCounts(Query query) {
        long[] least = new long[size()];
        Arrays.fill(least, query.minCount());
        LongUnaryOperator needed = query.minCountByConsequent();
        // The set that shows another not to be closed must be found with it, which a hierarchy leaves unsure.
        if (needed != null && (query.kind() == Kind.FREQUENT || !hierarchical)) {
            Constraints constraints = query.job().constraints();
            long lowest = Long.MAX_VALUE;
            for (int rank = size() - 1; rank >= 0; rank--) {
                if (!constraints.isBarred(code(rank), Constraints.ON_RIGHT)
                        && constraints.suffices(listed[rank], Constraints.ON_RIGHT)) {
                    lowest = Math.min(lowest, needed.applyAsLong(census.count(code(rank))));
                }
                least[rank] = Math.max(least[rank], lowest);
            }
        }
        return least;
    }

    public int size() {
        return codeByRank.length;
    }

    /** An item's position in the input's labels. */
    public int code(int rank) {
        return codeByRank[rank];
    }

    /** The rank of an item, or {@link #NONE}. */
    int rank(int code) {
        return rankByCode[code];
    }

    /** Puts the ranks of a set's items into {@code ranks}, ascending. */
    void rank(int[] codes, int length, int[] ranks) {
        for (int i = 0; i < length; i++) {
            ranks[i] = rankByCode[codes[i]];
        }
        Arrays.sort(ranks, 0, length);
    }

    /** How many of the lowest ranks are roots. */
    int roots() {
        return roots;
    }

    long minCount(int root) {
        return minCounts[root];
    }

    long total() {
        return census.total();
    }

    /** Whether every subset of a frequent set is searched for too. */
    public boolean holdsSubsets() {
        return holdsSubsets;
    }

    /** The required lists that an item meets, as bits. */
    public int listed(int rank) {
        return listed[rank];
    }

    /** Whether these bits cover all required lists. */
    public boolean suffices(int met) {
        return met == required;
    }

    int requiredLists() {
        return Integer.bitCount(required);
    }

    public boolean isHierarchical() {
        return hierarchical;
    }

    /** The nearest group above an item, or {@link #NONE}. */
    int group(int rank) {
        return groups[rank];
    }

    boolean isAbove(int group, int rank) {
        int above = groups[rank];
        while (above != NONE && above != group) {
            above = groups[above];
        }
        return above != NONE;
    }

    /** Whether one is a group above the other, so that no set has both (Srikant and Agrawal 1995). */
    public boolean areRelated(int one, int other) {
        return hierarchical && (isAbove(one, other) || isAbove(other, one));
    }
}
