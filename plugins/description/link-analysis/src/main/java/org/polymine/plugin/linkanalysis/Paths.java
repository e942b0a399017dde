package org.polymine.plugin.linkanalysis;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import org.polymine.api.Context;
import org.polymine.api.RefusedException;
import org.polymine.kernels.progress.Progress;

/** Betweenness and closeness, from the shortest paths that start at every node or at a sample of them. */
final class Paths {
    /** In sources times the nodes and arcs that each visits. */
    private static final double MOST_EXACT_WORK = 1e9;

    private static final double SAMPLED_WORK = 3e8;
    private static final int LEAST_SOURCES = 100;

    /** Sums are taken in a fixed number of shares, so that threads do not change their rounding. */
    private static final int SHARES = 8;

    private static final double SAME_LENGTH = 1e-12;

    private final Graph graph;
    private final LinkAnalysis.Params params;
    private final BitSet sources = new BitSet();
    private final int sourceCount;
    private final double[] through;
    private final double[] distances;
    private final int[] reached;

    Paths(Graph graph, LinkAnalysis.Params params, Context context, Consumer<String> note) {
        this.graph = graph;
        this.params = params;
        int size = graph.size();
        double each = ((double) graph.arcs() + size) * (params.length() == LinkAnalysis.Length.ONE ? 1 : 4);
        int affordable = each * size <= MOST_EXACT_WORK ? size : (int) Math.max(LEAST_SOURCES, SAMPLED_WORK / each);
        sourceCount = Math.min(size, requireNonNullElse(params.sources(), affordable));
        int[] order = Communities.shuffled(size, context.random(-1));
        Arrays.stream(order, 0, sourceCount).forEach(sources::set);
        if (sourceCount < size) {
            note.accept("Betweenness and closeness are estimates, from the paths that start at "
                    + String.format(Locale.ROOT, "%,d", sourceCount) + " random nodes of "
                    + String.format(Locale.ROOT, "%,d", size) + ". With sources=" + size + " they would be exact.");
        }
        through = new double[size];
        distances = new double[size];
        reached = new int[size];
        int[] starts = sources.stream().toArray();
        Progress progress = new Progress(context, 0.3, 0.95);
        for (Sweep sweep : context.parallel(SHARES, share -> {
            Sweep own = new Sweep();
            for (int index = share; index < starts.length; index += SHARES) {
                own.from(starts[index]);
                progress.advance(1.0 / starts.length);
            }
            return own;
        })) {
            for (int node = 0; node < size; node++) {
                through[node] += sweep.passing[node];
                distances[node] += sweep.lengths[node];
                reached[node] += sweep.arrivals[node];
            }
        }
        if (!Arrays.stream(through).allMatch(Double::isFinite)) {
            throw new RefusedException(
                    "Some nodes are joined by more than 1e308 shortest paths, as in a large grid, which betweenness cannot count. Take a part of the graph.");
        }
    }

    /** Not normalised. In an undirected graph each pair counts once. */
    double betweenness(int node) {
        return through[node] * graph.size() / sourceCount / (params.directed() ? 1 : 2);
    }

    /** Of the paths that arrive, times the share of the nodes from which any does (Wasserman and Faust). */
    double closeness(int node) {
        return reached[node] == 0
                ? 0
                : reached[node] / distances[node] * reached[node] / (sourceCount - (sources.get(node) ? 1 : 0));
    }

    private record Visit(int node, double distance) {}

    /** Brandes's algorithm, with one thread's room and sums. */
    private final class Sweep {
        private final double[] passing = new double[graph.size()];
        private final double[] lengths = new double[graph.size()];
        private final int[] arrivals = new int[graph.size()];
        private final double[] distance = new double[graph.size()];
        private final double[] routes = new double[graph.size()];
        private final double[] credit = new double[graph.size()];
        private final int[] settled = new int[graph.size()];

        Sweep() {
            Arrays.fill(distance, Double.POSITIVE_INFINITY);
        }

        void from(int source) {
            distance[source] = 0;
            routes[source] = 1;
            boolean steps = params.length() == LinkAnalysis.Length.ONE;
            int count = steps ? breadthFirst(source) : nearestFirst(source);
            for (int at = count - 1; at > 0; at--) {
                int node = settled[at];
                double onward = 0;
                for (int arc = graph.first(node); arc < graph.first(node + 1); arc++) {
                    int next = graph.target(arc);
                    if (steps
                            ? distance[next] == distance[node] + 1
                            : isSame(distance[node] + length(arc), distance[next])) {
                        onward += credit[next];
                    }
                }
                credit[node] = 1 / routes[node] + onward;
                passing[node] += routes[node] * onward;
                lengths[node] += distance[node];
                arrivals[node]++;
            }
            for (int at = 0; at < count; at++) {
                distance[settled[at]] = Double.POSITIVE_INFINITY;
                routes[settled[at]] = 0;
                credit[settled[at]] = 0;
            }
        }

        private int breadthFirst(int source) {
            settled[0] = source;
            int count = 1;
            for (int at = 0; at < count; at++) {
                int node = settled[at];
                double further = distance[node] + 1;
                for (int arc = graph.first(node); arc < graph.first(node + 1); arc++) {
                    int next = graph.target(arc);
                    if (distance[next] > further) {
                        distance[next] = further;
                        settled[count++] = next;
                    }
                    if (distance[next] == further) {
                        routes[next] += routes[node];
                    }
                }
            }
            return count;
        }

        private int nearestFirst(int source) {
            PriorityQueue<Visit> queue = new PriorityQueue<>(Comparator.comparingDouble(Visit::distance));
            queue.add(new Visit(source, 0));
            int count = 0;
            while (!queue.isEmpty()) {
                Visit visit = queue.remove();
                int node = visit.node();
                if (visit.distance() == distance[node]) {
                    settled[count++] = node;
                    for (int arc = graph.first(node); arc < graph.first(node + 1); arc++) {
                        int next = graph.target(arc);
                        double further = distance[node] + length(arc);
                        if (isSame(further, distance[next])) {
                            routes[next] += routes[node];
                        } else if (further < distance[next]) {
                            distance[next] = further;
                            routes[next] = routes[node];
                            queue.add(new Visit(next, further));
                        }
                    }
                }
            }
            return count;
        }

        private double length(int arc) {
            return params.length() == LinkAnalysis.Length.WEIGHT ? graph.weight(arc) : 1 / graph.weight(arc);
        }

        /** 0.1 + 0.2 is as long as 0.3. */
        private boolean isSame(double one, double other) {
            return Math.abs(one - other) <= SAME_LENGTH * one;
        }
    }
}
