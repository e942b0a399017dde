package org.polymine.plugin.diana;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.kernels.bins.Weights;
import org.polymine.kernels.linkage.Join;
import org.polymine.kernels.space.Cloud;
import org.polymine.kernels.space.Pack;
import org.polymine.kernels.space.Stretches;

/** Splits a cloud down to its points, each time by the splinter group of Macnaughton-Smith and others (1964). */
final class Division {
    /** A point must be nearer to the splinter group by this share of the diameter, which rounding cannot be. */
    private static final double CLEARLY = 1e-10;

    /** Sums that subtraction has shrunk so far have lost digits, and are taken afresh. */
    private static final double WORN = 1e-3;

    private final double[][] points;
    private final double[] weights;
    private final Context context;

    /** For each point, the weighted sum of its distances within its cluster. */
    private final double[] sums;

    /** What each of those was before anything was subtracted from it. */
    private final double[] freshSums;

    /** For each point, the farthest that it last saw. While that is in its cluster, the distance is exact, and else a bound. */
    private final int[] farthest;

    private final double[] spans;

    /** For each point, the first point of its cluster. */
    private final int[] clusterOf;

    Division(Cloud cloud, Context context) {
        this.context = context;
        points = cloud.points();
        weights = cloud.weights();
        sums = new double[points.length];
        freshSums = new double[points.length];
        farthest = new int[points.length];
        spans = new double[points.length];
        clusterOf = new int[points.length];
    }

    /** The splits as joins, from the last to the first. */
    List<Join> joins() {
        PriorityQueue<Cluster> widestFirst =
                new PriorityQueue<>(Comparator.<Cluster>comparingDouble(cluster -> -cluster.diameter)
                        .thenComparingInt(cluster -> cluster.members[0]));
        widestFirst.add(new Cluster(IntStream.range(0, points.length).toArray(), true));
        List<Join> joins = new ArrayList<>();
        while (joins.size() < points.length - 1) {
            context.progress((double) joins.size() / points.length);
            Cluster widest = widestFirst.remove();
            List<int[]> parts = widest.split();
            joins.add(new Join(parts.get(0)[0], parts.get(1)[0], widest.diameter));
            parts.forEach(part -> Arrays.stream(part).forEach(point -> clusterOf[point] = part[0]));
            parts.stream().filter(part -> part.length > 1).forEach(part -> widestFirst.add(new Cluster(part, false)));
        }
        Collections.reverse(joins);
        return joins;
    }

    private final class Cluster {
        final int[] members;
        final double diameter;
        private final Pack pack;

        Cluster(int[] members, boolean unmeasured) {
            this.members = members;
            pack = new Pack(
                    Arrays.stream(members).mapToObj(point -> points[point]).toArray(double[][]::new));
            int[] stale = Arrays.stream(members)
                    .filter(point -> unmeasured || sums[point] < WORN * freshSums[point])
                    .toArray();
            Stretches.forEach(context, stale.length, index -> survey(stale[index]));
            int[] widestFirst = Arrays.stream(members)
                    .boxed()
                    .sorted(Comparator.comparingDouble(point -> -spans[point]))
                    .mapToInt(Integer::intValue)
                    .toArray();
            double widest = 0;
            for (int index = 0; index < widestFirst.length && spans[widestFirst[index]] > widest; index++) {
                int point = widestFirst[index];
                if (clusterOf[farthest[point]] != clusterOf[point]) {
                    survey(point);
                }
                widest = Math.max(widest, spans[point]);
            }
            diameter = widest;
        }

        private double[] distancesFrom(int point) {
            context.checkCancelled();
            double[] distances = new double[members.length];
            pack.measure(points[point], distances);
            for (int slot = 0; slot < distances.length; slot++) {
                distances[slot] = Math.sqrt(distances[slot]);
            }
            return distances;
        }

        private void survey(int point) {
            double[] distances = distancesFrom(point);
            double sum = 0;
            for (int slot = 0; slot < members.length; slot++) {
                sum += weights[members[slot]] * distances[slot];
            }
            sums[point] = sum;
            freshSums[point] = sum;
            int slot = Weights.heaviest(distances);
            farthest[point] = members[slot];
            spans[point] = distances[slot];
        }

        /** The most remote point leaves, and then each time the one that most prefers those that have left. */
        List<int[]> split() {
            boolean[] left = new boolean[members.length];
            double[] toSplinter = new double[members.length];
            double splinter = 0;
            double rest =
                    Arrays.stream(members).mapToDouble(point -> weights[point]).sum();
            for (int moves = 0; moves < members.length - 1; moves++) {
                int mover = -1;
                double most = moves == 0 ? Double.NEGATIVE_INFINITY : CLEARLY * diameter;
                for (int slot = 0; slot < members.length; slot++) {
                    if (!left[slot]) {
                        // A row is not its own neighbour, but the other rows at its point are.
                        double others = Math.max(Double.MIN_NORMAL, rest - Math.min(1, weights[members[slot]]));
                        double preference = (sums[members[slot]] - toSplinter[slot]) / others
                                - (moves == 0 ? 0 : toSplinter[slot] / splinter);
                        if (preference > most) {
                            most = preference;
                            mover = slot;
                        }
                    }
                }
                if (mover < 0) {
                    break;
                }
                left[mover] = true;
                splinter += weights[members[mover]];
                rest -= weights[members[mover]];
                Cloud.addTimes(toSplinter, weights[members[mover]], distancesFrom(members[mover]));
            }
            for (int slot = 0; slot < members.length; slot++) {
                int point = members[slot];
                sums[point] = left[slot] ? toSplinter[slot] : sums[point] - toSplinter[slot];
                freshSums[point] = left[slot] ? toSplinter[slot] : freshSums[point];
            }
            return List.of(side(left, true), side(left, false));
        }

        private int[] side(boolean[] left, boolean wanted) {
            return IntStream.range(0, members.length)
                    .filter(slot -> left[slot] == wanted)
                    .map(slot -> members[slot])
                    .toArray();
        }
    }
}
