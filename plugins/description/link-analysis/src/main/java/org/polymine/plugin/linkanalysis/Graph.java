package org.polymine.plugin.linkanalysis;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.polymine.api.Context;

/** Weighted arcs in compressed rows: those of a node lie together, in the order of their targets. */
final class Graph {
    private final int[] firsts;
    private final int[] targets;
    private final double[] weights;

    private Graph(int[] firsts, int[] targets, double[] weights) {
        this.firsts = firsts;
        this.targets = targets;
        this.weights = weights;
    }

    static final class Builder {
        private final int size;
        private final IntStream.Builder starts = IntStream.builder();
        private final IntStream.Builder ends = IntStream.builder();
        private final DoubleStream.Builder weights = DoubleStream.builder();

        Builder(int size) {
            this.size = size;
        }

        void add(int from, int to, double weight) {
            starts.add(from);
            ends.add(to);
            weights.add(weight);
        }

        /** Arcs with the same ends become one. */
        Graph build(DoubleBinaryOperator merge) {
            int[] from = starts.build().toArray();
            int[] to = ends.build().toArray();
            double[] given = weights.build().toArray();
            int[] firsts = new int[size + 1];
            int[] targets = new int[from.length];
            double[] merged = new double[from.length];
            int count = 0;
            int previous = -1;
            for (int arc :
                    sortedBy(from, sortedBy(to, IntStream.range(0, from.length).toArray()))) {
                if (previous >= 0 && from[arc] == from[previous] && to[arc] == to[previous]) {
                    merged[count - 1] = merge.applyAsDouble(merged[count - 1], given[arc]);
                } else {
                    targets[count] = to[arc];
                    merged[count++] = given[arc];
                    firsts[from[arc] + 1]++;
                }
                previous = arc;
            }
            accumulate(firsts);
            return new Graph(firsts, Arrays.copyOf(targets, count), Arrays.copyOf(merged, count));
        }

        private int[] sortedBy(int[] nodes, int[] arcs) {
            int[] next = new int[size + 1];
            Arrays.stream(nodes).forEach(node -> next[node + 1]++);
            accumulate(next);
            int[] sorted = new int[arcs.length];
            for (int arc : arcs) {
                sorted[next[nodes[arc]]++] = arc;
            }
            return sorted;
        }

        private static void accumulate(int[] counts) {
            for (int node = 1; node < counts.length; node++) {
                counts[node] += counts[node - 1];
            }
        }
    }

    int size() {
        return firsts.length - 1;
    }

    int arcs() {
        return targets.length;
    }

    /** A node's arcs run up to the next node's first. */
    int first(int node) {
        return firsts[node];
    }

    int target(int arc) {
        return targets[arc];
    }

    double weight(int arc) {
        return weights[arc];
    }

    int degree(int node) {
        return firsts[node + 1] - firsts[node];
    }

    double strength(int node) {
        return Arrays.stream(weights, firsts[node], firsts[node + 1]).sum();
    }

    /** The node that each arc leaves. */
    int[] starts() {
        int[] starts = new int[arcs()];
        IntStream.range(0, size()).forEach(node -> Arrays.fill(starts, firsts[node], firsts[node + 1], node));
        return starts;
    }

    Graph reversed() {
        return turned(false);
    }

    Graph bothWays() {
        return turned(true);
    }

    private Graph turned(boolean keeping) {
        Builder builder = new Builder(size());
        int[] starts = starts();
        for (int arc = 0; arc < starts.length; arc++) {
            builder.add(targets[arc], starts[arc], weights[arc]);
            if (keeping) {
                builder.add(starts[arc], targets[arc], weights[arc]);
            }
        }
        return builder.build(Double::sum);
    }

    /** With a node for each group. Arcs within a group become a loop. */
    Graph merged(int[] groups, int count) {
        Builder builder = new Builder(count);
        int[] starts = starts();
        for (int arc = 0; arc < starts.length; arc++) {
            builder.add(groups[starts[arc]], groups[targets[arc]], weights[arc]);
        }
        return builder.build(Double::sum);
    }

    /** At each node of an undirected graph. Following only arcs towards greater degrees keeps hubs cheap. */
    long[] triangles(Context context) {
        Builder builder = new Builder(size());
        int[] starts = starts();
        for (int arc = 0; arc < starts.length; arc++) {
            int rise = degree(targets[arc]) - degree(starts[arc]);
            if (rise > 0 || (rise == 0 && targets[arc] > starts[arc])) {
                builder.add(starts[arc], targets[arc], 1);
            }
        }
        Graph up = builder.build(Double::sum);
        long[] triangles = new long[size()];
        int[] markedBy = new int[size()];
        for (int node = 0; node < size(); node++) {
            context.checkCancelled();
            for (int arc = up.first(node); arc < up.first(node + 1); arc++) {
                markedBy[up.target(arc)] = node + 1;
            }
            for (int arc = up.first(node); arc < up.first(node + 1); arc++) {
                int second = up.target(arc);
                for (int onward = up.first(second); onward < up.first(second + 1); onward++) {
                    if (markedBy[up.target(onward)] == node + 1) {
                        triangles[node]++;
                        triangles[second]++;
                        triangles[up.target(onward)]++;
                    }
                }
            }
        }
        return triangles;
    }
}
