package org.polymine.plugin.linkanalysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.polymine.api.Context;

/**
 * A division of an undirected graph's nodes, numbered from 0 by falling size. It is the best of several runs of the Louvain method,
 * each refined on the way back down and then split into connected parts, which never lowers modularity.
 */
final class Communities {
    private static final int MOST_RUNS = 50;
    private static final double ARCS_IN_ALL_RUNS = 2e6;
    private static final int MOST_PASSES = 20;
    private static final double LEAST_GAIN = 1e-7;

    private final int[] members;
    private final int count;
    private final double modularity;

    private Communities(Graph graph, int[] members, int count) {
        this.members = members;
        this.count = count;
        double[] strengths = new double[count];
        double inner = 0;
        for (int node = 0; node < graph.size(); node++) {
            for (int arc = graph.first(node); arc < graph.first(node + 1); arc++) {
                strengths[members[node]] += graph.weight(arc);
                inner += members[graph.target(arc)] == members[node] ? graph.weight(arc) : 0;
            }
        }
        double total = Arrays.stream(strengths).sum();
        modularity = inner / total
                - Arrays.stream(strengths)
                        .map(strength -> strength / total * (strength / total))
                        .sum();
    }

    static Communities of(Graph graph, Context context) {
        int runs = (int) Math.max(2, Math.min(MOST_RUNS, ARCS_IN_ALL_RUNS / (graph.arcs() + graph.size())));
        return context
                .parallel(runs, run -> connected(graph, louvain(graph, 1 + run % 2, context.random(run), context)))
                .stream()
                .max(Comparator.comparingDouble(Communities::modularity))
                .orElseThrow();
    }

    /** Few passes before each merge keep one early group from spreading over several communities, which no later step could undo. */
    private static int[] louvain(Graph graph, int passes, RandomGenerator random, Context context) {
        int[] groups = IntStream.range(0, graph.size()).toArray();
        move(graph, groups, passes, random, context);
        Communities level = connected(graph, groups);
        if (level.count < graph.size()) {
            int[] above = louvain(graph.merged(level.members, level.count), passes, random, context);
            Arrays.setAll(groups, node -> above[level.members[node]]);
            move(graph, groups, MOST_PASSES, random, context);
        }
        return groups;
    }

    /** Moves each node to the neighbouring group that gains most, until little is gained. */
    private static void move(Graph graph, int[] groups, int passes, RandomGenerator random, Context context) {
        double[] strengths =
                IntStream.range(0, graph.size()).mapToDouble(graph::strength).toArray();
        double total = Arrays.stream(strengths).sum();
        double[] shares = new double[graph.size()];
        IntStream.range(0, graph.size()).forEach(node -> shares[groups[node]] += strengths[node] / total);
        double[] ties = new double[graph.size()];
        int[] order = shuffled(graph.size(), random);
        double gained = total;
        for (int pass = 0; pass < passes && gained > LEAST_GAIN * total; pass++) {
            context.checkCancelled();
            gained = 0;
            for (int node : order) {
                for (int arc = graph.first(node); arc < graph.first(node + 1); arc++) {
                    ties[groups[graph.target(arc)]] += graph.target(arc) == node ? 0 : graph.weight(arc);
                }
                int best = groups[node];
                shares[best] -= strengths[node] / total;
                double staying = ties[best] - strengths[node] * shares[best];
                double most = staying;
                for (int arc = graph.first(node); arc < graph.first(node + 1); arc++) {
                    int group = groups[graph.target(arc)];
                    double gain = ties[group] - strengths[node] * shares[group];
                    if (gain > most + 1e-12 * strengths[node]) {
                        most = gain;
                        best = group;
                    }
                    ties[group] = 0;
                }
                gained += most - staying;
                groups[node] = best;
                shares[best] += strengths[node] / total;
            }
        }
    }

    /** The connected parts of some groups. */
    static Communities connected(Graph graph, int[] groups) {
        int[] parts = new int[graph.size()];
        Arrays.fill(parts, -1);
        int[] queue = new int[graph.size()];
        List<Integer> sizes = new ArrayList<>();
        for (int seed = 0; seed < parts.length; seed++) {
            if (parts[seed] < 0) {
                parts[seed] = sizes.size();
                queue[0] = seed;
                int size = 1;
                for (int at = 0; at < size; at++) {
                    for (int arc = graph.first(queue[at]); arc < graph.first(queue[at] + 1); arc++) {
                        int next = graph.target(arc);
                        if (parts[next] < 0 && groups[next] == groups[seed]) {
                            parts[next] = parts[seed];
                            queue[size++] = next;
                        }
                    }
                }
                sizes.add(size);
            }
        }
        List<Integer> largestFirst = IntStream.range(0, sizes.size())
                .boxed()
                .sorted(Comparator.comparingInt(part -> -sizes.get(part)))
                .toList();
        int[] numbers = new int[sizes.size()];
        IntStream.range(0, numbers.length).forEach(number -> numbers[largestFirst.get(number)] = number);
        return new Communities(
                graph, Arrays.stream(parts).map(part -> numbers[part]).toArray(), numbers.length);
    }

    static int[] shuffled(int size, RandomGenerator random) {
        int[] order = new int[size];
        for (int node = 0; node < size; node++) {
            int place = random.nextInt(node + 1);
            order[node] = order[place];
            order[place] = node;
        }
        return order;
    }

    int of(int node) {
        return members[node];
    }

    int count() {
        return count;
    }

    double modularity() {
        return modularity;
    }
}
