package org.polymine.plugin.hierarchical;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Context;
import org.polymine.kernels.linkage.Groups;
import org.polymine.kernels.linkage.Join;
import org.polymine.kernels.space.Cloud;
import org.polymine.kernels.space.Limits;
import org.polymine.kernels.space.Pack;
import org.polymine.kernels.space.Stretches;
import org.polymine.kernels.words.Phrases;

/** Groups with a table of the distances between them, which each merge brings up to date (Lance and Williams 1967). */
final class Distances implements Groups {
    private final boolean averaged;

    /** For each group, its distances to those of lower numbers. */
    private final double[][] table;

    private final double[] weights;

    /** The groups that are left, ascending. */
    private final int[] living;

    /** For each group its nearest, which stays so until one of the two is merged, since no merge comes nearer than both its parts. */
    private final @Nullable Join[] known;

    private int size;

    private Distances(Cloud cloud, boolean averaged, Context context) {
        this.averaged = averaged;
        size = cloud.size();
        Limits.requireMemory(
                Double.BYTES * (size / 2.0) * size,
                (averaged ? "Average" : "Complete") + " linkage of " + Phrases.count(size, "distinct row"),
                "Use fewer rows (--prepare sample), or linkage=ward, single or centroid, which keep no table of distances.");
        weights = cloud.weights().clone();
        living = IntStream.range(0, size).toArray();
        table = new double[size][];
        Pack points = new Pack(cloud.points());
        known = new Join[size];
        Stretches.map(context, size, (from, to) -> {
            double[] squares = new double[size];
            for (int point = from; point < to; point++) {
                context.checkCancelled();
                points.measure(cloud.points()[point], squares);
                table[point] = Arrays.copyOf(squares, point);
                takeRoots(table[point]);
                squares[point] = Double.POSITIVE_INFINITY;
                int nearest = Pack.least(squares, size);
                known[point] = new Join(point, nearest, Math.sqrt(squares[nearest]));
            }
            return to;
        });
    }

    /** The greatest distance between their points. */
    static Groups complete(Cloud cloud, Context context) {
        return new Distances(cloud, false, context);
    }

    /** The mean distance between their points. */
    static Groups average(Cloud cloud, Context context) {
        return new Distances(cloud, true, context);
    }

    private static void takeRoots(double[] squares) {
        for (int index = 0; index < squares.length; index++) {
            squares[index] = Math.sqrt(squares[index]);
        }
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Join nearest(int group) {
        Join nearest = known[group];
        if (nearest == null) {
            nearest = search(group);
            known[group] = nearest;
        }
        return nearest;
    }

    /** Half of the distances lie in other lines of the table, and each of those misses the cache. */
    private Join search(int group) {
        int nearest = group;
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < size; index++) {
            int other = living[index];
            if (other != group && between(group, other) < least) {
                least = between(group, other);
                nearest = other;
            }
        }
        return new Join(group, nearest, least);
    }

    private double between(int one, int other) {
        return one > other ? table[one][other] : table[other][one];
    }

    @Override
    public int merge(int one, int other) {
        // The higher has more of its distances side by side in memory.
        int kept = Math.max(one, other);
        int gone = Math.min(one, other);
        int position = Arrays.binarySearch(living, 0, size, gone);
        size--;
        System.arraycopy(living, position + 1, living, position, size - position);
        weights[kept] += weights[gone];
        double share = weights[gone] / weights[kept];
        int nearest = kept;
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < size; index++) {
            int third = living[index];
            if (third != kept) {
                double own = between(kept, third);
                double joining = between(gone, third);
                double merged = averaged ? own + share * (joining - own) : Math.max(own, joining);
                table[Math.max(kept, third)][Math.min(kept, third)] = merged;
                if (merged < least) {
                    least = merged;
                    nearest = third;
                }
                Join seen = known[third];
                if (seen != null && (seen.other() == kept || seen.other() == gone)) {
                    known[third] = null;
                }
            }
        }
        known[kept] = new Join(kept, nearest, least);
        return kept;
    }
}
