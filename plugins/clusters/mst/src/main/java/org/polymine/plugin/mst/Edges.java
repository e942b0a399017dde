package org.polymine.plugin.mst;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.kernels.linkage.Join;

/** The edges of a spanning tree, from the shortest, some of which get cut. */
final class Edges {
    private static final int NONE = -1;

    /** How many steps from an edge's end the edges near it lie. */
    private static final int NEAR_STEPS = 3;

    private final List<Join> edges;
    private final List<List<Integer>> edgesAt;
    private final boolean[] cut;

    /** For each point, its edge towards the first point. */
    private final int[] upward;

    /** For each point, its own weight and that of all that hang from it by uncut edges. */
    private final double[] hanging;

    Edges(List<Join> edges, double[] weights) {
        this.edges = edges;
        cut = new boolean[edges.size()];
        edgesAt = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(weights.length)
                .toList();
        for (int edge = 0; edge < edges.size(); edge++) {
            edgesAt.get(edges.get(edge).one()).add(edge);
            edgesAt.get(edges.get(edge).other()).add(edge);
        }
        upward = new int[weights.length];
        upward[0] = NONE;
        int[] downwards = new int[weights.length];
        for (int next = 0, reached = 1; next < reached; next++) {
            int point = downwards[next];
            for (int edge : edgesAt.get(point)) {
                if (edge != upward[point]) {
                    upward[across(edge, point)] = edge;
                    downwards[reached++] = across(edge, point);
                }
            }
        }
        hanging = weights.clone();
        for (int index = downwards.length - 1; index > 0; index--) {
            int point = downwards[index];
            hanging[across(upward[point], point)] += hanging[point];
        }
    }

    int count() {
        return edges.size();
    }

    Join get(int edge) {
        return edges.get(edge);
    }

    boolean isCut(int edge) {
        return cut[edge];
    }

    List<Join> uncut() {
        return IntStream.range(0, count())
                .filter(edge -> !cut[edge])
                .mapToObj(edges::get)
                .toList();
    }

    private int across(int edge, int point) {
        return get(edge).one() + get(edge).other() - point;
    }

    /** Cuts an edge if that leaves enough weight on both sides, and tells whether it did. */
    boolean cut(int edge, double leastWeight) {
        int lower =
                upward[get(edge).one()] == edge ? get(edge).one() : get(edge).other();
        if (leastWeight > 0) {
            double weight = hanging[lower];
            if (weight < leastWeight) {
                return false;
            }
            int[] above = IntStream.iterate(across(edge, lower), point -> point != NONE, this::parent)
                    .toArray();
            if (hanging[above[above.length - 1]] - weight < leastWeight) {
                return false;
            }
            Arrays.stream(above).forEach(point -> hanging[point] -= weight);
        }
        cut[edge] = true;
        return true;
    }

    private int parent(int point) {
        return upward[point] == NONE || cut[upward[point]] ? NONE : across(upward[point], point);
    }

    /** An edge's length over the mean of those near it, at the end where that is greater. NaN for a lone edge. */
    double inconsistency(int edge) {
        double usual = Math.max(
                meanBeyond(edge, get(edge).one()), meanBeyond(edge, get(edge).other()));
        return usual > 0 ? get(edge).height() / usual : Double.NaN;
    }

    private double meanBeyond(int edge, int end) {
        DoubleSummaryStatistics lengths = new DoubleSummaryStatistics();
        walk(edge, end, NEAR_STEPS, lengths);
        return lengths.getAverage();
    }

    private void walk(int arrival, int point, int steps, DoubleSummaryStatistics lengths) {
        for (int edge : edgesAt.get(point)) {
            if (edge != arrival) {
                lengths.accept(get(edge).height());
                if (steps > 1) {
                    walk(edge, across(edge, point), steps - 1, lengths);
                }
            }
        }
    }
}
