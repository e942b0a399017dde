package org.polymine.plugin.dbscan;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.IntStream;
import org.polymine.api.Clusters;
import org.polymine.api.Context;
import org.polymine.kernels.neighbours.KdTree;
import org.polymine.kernels.neighbours.NearestPoint;
import org.polymine.kernels.neighbours.Neighbours;
import org.polymine.kernels.space.Cloud;
import org.polymine.kernels.space.Grouping;
import org.polymine.kernels.space.Stretches;

/** Finds a cloud's core points, connects those within reach of each other, and gives them their border points. */
final class Density {
    private final Cloud cloud;
    private final KdTree tree;
    private final double reach;
    private final Context context;
    private final boolean[] isCore;

    Density(Cloud cloud, KdTree tree, double eps, int minPoints, Context context) {
        this.cloud = cloud;
        this.tree = tree;
        this.context = context;
        reach = eps * eps * Neighbours.TIED;
        isCore = new boolean[cloud.size()];
        Stretches.forEach(context, cloud.size(), slot -> {
            int point = tree.pointIn(slot);
            Quorum quorum = new Quorum(minPoints);
            tree.search(cloud.points()[point], quorum);
            isCore[point] = quorum.isMet();
        });
        context.progress(0.5);
    }

    long coreRows() {
        return IntStream.range(0, cloud.rows())
                .filter(row -> isCore[cloud.pointOf(row)])
                .count();
    }

    Clusters clusters(String algorithm) {
        int[] groups = new int[cloud.size()];
        int count = connect(groups);
        Stretches.forEach(context, groups.length, slot -> {
            int point = tree.pointIn(slot);
            if (!isCore[point]) {
                NearestCore nearest = new NearestCore();
                tree.search(cloud.points()[point], nearest);
                groups[point] = nearest.core < 0 ? Grouping.NONE : groups[nearest.core];
            }
        });
        Grouping grouping = new Grouping(cloud, groups, count);
        int[] cores =
                IntStream.range(0, cloud.size()).filter(point -> isCore[point]).toArray();
        double[][] places =
                Arrays.stream(cores).mapToObj(core -> cloud.points()[core]).toArray(double[][]::new);
        int[] numbers =
                Arrays.stream(cores).map(core -> grouping.number(groups[core])).toArray();
        return grouping.clusters(NearestPoint.store(algorithm, cloud.space(), places, numbers, reach));
    }

    /** Gives each core point a group from 0, and returns how many there are. */
    private int connect(int[] groups) {
        Arrays.fill(groups, Grouping.NONE);
        KdTree.Harvest harvest = tree.new Harvest();
        Deque<Integer> frontier = new ArrayDeque<>();
        int count = 0;
        for (int seed = 0; seed < groups.length; seed++) {
            if (isCore[seed] && groups[seed] == Grouping.NONE) {
                frontier.push(seed);
                while (!frontier.isEmpty()) {
                    context.checkCancelled();
                    int point = frontier.pop();
                    if (isCore[point]) {
                        groups[point] = count;
                        harvest.take(cloud.points()[point], reach, frontier::push);
                    }
                }
                count++;
            }
        }
        return count;
    }

    /** Of equals it keeps the earliest, as the assignment of new rows does. */
    private final class NearestCore implements KdTree.Visitor {
        int core = -1;
        private double least = reach;

        @Override
        public double reach() {
            return least;
        }

        @Override
        public void visit(int point, double square) {
            if (isCore[point] && (core < 0 || square < least || point < core)) {
                core = point;
                least = square;
            }
        }
    }

    /** Counts the rows within reach, and stops as soon as there are enough. */
    private final class Quorum implements KdTree.Visitor {
        private double lacking;

        Quorum(int minPoints) {
            // Ten weights of 0.1 add up to a little less than 1.
            lacking = minPoints / Neighbours.TIED;
        }

        boolean isMet() {
            return lacking <= 0;
        }

        @Override
        public double reach() {
            return isMet() ? -1 : reach;
        }

        @Override
        public void visit(int point, double square) {
            lacking -= cloud.weights()[point];
        }
    }
}
