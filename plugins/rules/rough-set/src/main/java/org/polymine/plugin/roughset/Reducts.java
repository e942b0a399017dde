package org.polymine.plugin.roughset;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.kernels.rules.Levels;

/**
 * The minimal sets of attributes that keep the positive region. A set is a bit mask.
 *
 * <p>They are the minimal sets that meet every entry of the discernibility matrix (Skowron and Rauszer 1992). The matrix
 * is quadratic in the rows, so it is never built: each candidate is tested, and one that fails yields an entry that it
 * misses, by which the candidates are extended.
 */
final class Reducts {
    /** The search may take this many steps, and hold this many candidates, for each reduct that it may list. */
    private static final long STEPS_FOR_EACH = 100_000;

    private static final int CANDIDATES_FOR_EACH = 10;

    /** The shortest first, and of equals the one with the earlier attributes. */
    private static final Comparator<Long> ORDER = Comparator.comparingInt(Long::bitCount)
            .thenComparing(Long::reverse, (left, right) -> Long.compareUnsigned(right, left));

    private final int[][] codes;
    private final int[] codeCounts;

    /** For each granule its one class, or -1 in the boundary. A reduct must tell apart those that differ in this. */
    private final int[] decisions;

    private final int classCount;
    private final Context context;
    private long steps;

    /**
     * The outcome of a search.
     *
     * @param reducts at least one, the shortest first
     */
    record Found(List<Long> reducts, boolean complete) {}

    Reducts(Granules granules, int classCount, Context context) {
        this.codes = granules.attributes().stream()
                .map(attribute -> IntStream.range(0, granules.count())
                        .map(granule -> attribute.code(granules.example(granule)))
                        .toArray())
                .toArray(int[][]::new);
        this.codeCounts = granules.attributes().stream().mapToInt(Levels::count).toArray();
        this.decisions = IntStream.range(0, granules.count())
                .mapToObj(granules::verdict)
                .mapToInt(verdict -> verdict.isCertain() ? verdict.commonest() : -1)
                .toArray();
        this.classCount = classCount;
        this.context = context;
    }

    static IntStream members(long set) {
        return BitSet.valueOf(new long[] {set}).stream();
    }

    /** The attributes that are in every reduct. */
    long core() {
        long all = IntStream.range(0, codes.length)
                .mapToLong(attribute -> 1L << attribute)
                .sum();
        return members(all)
                .mapToLong(attribute -> 1L << attribute)
                .filter(bit -> conflicts(partition(all & ~bit)) > 0)
                .sum();
    }

    Found search(long core, int limit) {
        Set<Long> proven = new HashSet<>(List.of(greedy(core)));
        List<Long> entries = new ArrayList<>(
                members(core).mapToObj(attribute -> 1L << attribute).toList());
        Set<Long> open = new TreeSet<>(ORDER);
        open.add(core);
        steps = 0;
        while (!open.isEmpty()
                && proven.size() <= limit
                && steps <= STEPS_FOR_EACH * limit
                && open.size() <= (long) CANDIDATES_FOR_EACH * limit) {
            long candidate = open.iterator().next();
            long entry = missedEntry(candidate);
            if (entry == 0) {
                proven.add(candidate);
                open.remove(candidate);
            } else {
                entries.add(entry);
                extend(open, entry, entries);
            }
        }
        List<Long> reducts = proven.stream().sorted(ORDER).limit(limit).toList();
        return new Found(reducts, open.isEmpty() && proven.size() <= limit);
    }

    /** Berge's step: a candidate that misses the entry takes each of its attributes in turn. */
    private void extend(Set<Long> open, long entry, List<Long> entries) {
        steps += open.size();
        for (long missing :
                open.stream().filter(candidate -> (candidate & entry) == 0).toList()) {
            context.checkCancelled();
            open.remove(missing);
            members(entry)
                    .mapToLong(attribute -> missing | (1L << attribute))
                    .filter(wider -> isMinimal(wider, entries))
                    .forEach(open::add);
        }
    }

    private boolean isMinimal(long set, List<Long> entries) {
        steps += entries.size();
        long needed = 0;
        for (long entry : entries) {
            needed |= Long.bitCount(entry & set) == 1 ? entry & set : 0;
        }
        return needed == set;
    }

    /** The attributes in which two granules differ that the set confuses, as few as are readily found; or none. */
    private long missedEntry(long set) {
        Partition partition = partition(set);
        int[] firsts = partition.firsts();
        long smallest = 0;
        for (int granule = 0; granule < decisions.length; granule++) {
            int other = firsts[partition.blockOf(granule)];
            if (decisions[granule] != decisions[other]) {
                steps += codes.length;
                long entry = 0;
                for (int attribute = 0; attribute < codes.length; attribute++) {
                    entry |= codes[attribute][granule] != codes[attribute][other] ? 1L << attribute : 0;
                }
                smallest = smallest == 0 || Long.bitCount(entry) < Long.bitCount(smallest) ? entry : smallest;
            }
        }
        return smallest;
    }

    /** Johnson's heuristic: adds the attribute that settles most conflicts, then drops those that became idle. */
    private long greedy(long core) {
        long set = core;
        for (Partition partition = partition(core); conflicts(partition) > 0; ) {
            int best = 0;
            long fewest = Long.MAX_VALUE;
            for (int attribute = 0; attribute < codes.length; attribute++) {
                long left = conflicts(refined(partition, attribute));
                if (left < fewest) {
                    fewest = left;
                    best = attribute;
                }
            }
            set |= 1L << best;
            partition = refined(partition, best);
        }
        for (int attribute : members(set & ~core).toArray()) {
            long without = set & ~(1L << attribute);
            set = conflicts(partition(without)) == 0 ? without : set;
        }
        return set;
    }

    private long conflicts(Partition partition) {
        return partition.pairs()
                - partition.refined(granule -> decisions[granule], classCount).pairs();
    }

    private Partition partition(long set) {
        Partition partition = Partition.whole(decisions.length);
        for (int attribute : members(set).toArray()) {
            partition = refined(partition, attribute);
        }
        return partition;
    }

    private Partition refined(Partition partition, int attribute) {
        context.checkCancelled();
        steps += decisions.length;
        int[] own = codes[attribute];
        return partition.refined(granule -> own[granule], codeCounts[attribute]);
    }
}
