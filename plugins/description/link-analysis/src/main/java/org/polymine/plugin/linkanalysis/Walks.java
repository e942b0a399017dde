package org.polymine.plugin.linkanalysis;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.kernels.words.Phrases;

/** The centralities that are fixed points, by power iteration from equal scores. Each sums to 1. */
final class Walks {
    private static final double TOLERANCE = 1e-12;

    private Walks() {}

    /** From a node with no way out, the walker goes anywhere. */
    static double[] pageRank(Graph graph, double damping, Context context) {
        double[] strengths =
                IntStream.range(0, graph.size()).mapToDouble(graph::strength).toArray();
        double[] rank = even(graph.size());
        // Each round shrinks the error by the damping at least.
        double rounds = 1 + Math.log(TOLERANCE / 2) / Math.log(damping);
        for (int round = 0; round < rounds; round++) {
            context.checkCancelled();
            double[] shares = new double[rank.length];
            for (int node = 0; node < rank.length; node++) {
                shares[node] = strengths[node] == 0 ? 0 : damping * rank[node] / strengths[node];
            }
            double[] next = spread(graph, shares);
            double jump = (1 - Arrays.stream(next).sum()) / next.length;
            Arrays.setAll(next, node -> next[node] + jump);
            double change = distance(rank, next);
            rank = next;
            if (change < TOLERANCE) {
                break;
            }
        }
        return rank;
    }

    /** A good hub links to good authorities. */
    static final class Hits {
        private static final double MOST_ARCS_FOLLOWED = 5e8;
        private static final double UNSETTLED = 1e-6;

        private double[] hubs;
        private double[] authorities;

        Hits(Graph out, Graph in, Context context, Consumer<String> note) {
            hubs = even(out.size());
            authorities = hubs;
            double rounds = Math.max(100, Math.min(10_000, MOST_ARCS_FOLLOWED / out.arcs()));
            double change = 1;
            for (int round = 0; round < rounds && change >= TOLERANCE; round++) {
                context.checkCancelled();
                authorities = normalised(spread(out, hubs));
                double[] next = normalised(spread(in, authorities));
                change = distance(hubs, next);
                hubs = next;
            }
            if (change > UNSETTLED) {
                note.accept("The hub and authority scores had not settled after "
                        + Phrases.count((long) Math.ceil(rounds), "round")
                        + ", as where parts of a graph are about equally dense. They are approximate.");
            }
        }

        double hub(int node) {
            return hubs[node];
        }

        double authority(int node) {
            return authorities[node];
        }
    }

    private static double[] spread(Graph graph, double[] scores) {
        double[] received = new double[scores.length];
        for (int node = 0; node < scores.length; node++) {
            for (int arc = graph.first(node); arc < graph.first(node + 1); arc++) {
                received[graph.target(arc)] += scores[node] * graph.weight(arc);
            }
        }
        return received;
    }

    private static double[] even(int size) {
        return DoubleStream.generate(() -> 1.0 / size).limit(size).toArray();
    }

    /** Scores that have all but died out become 0, since arithmetic on subnormal numbers is very slow. */
    private static double[] normalised(double[] scores) {
        double sum = Arrays.stream(scores).sum();
        return Arrays.stream(scores)
                .map(score -> score / sum < 1e-100 ? 0 : score / sum)
                .toArray();
    }

    private static double distance(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(node -> Math.abs(one[node] - other[node]))
                .sum();
    }
}
