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
    private final double reach;
    private final Context context;
    private final boolean[] isCore;

    Density(Cloud cloud, KdTree tree, double eps, int minPoints, Context context) {
        this.cloud = cloud;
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
        int[] cores =
                IntStream.range(0, cloud.size()).filter(point -> isCore[point]).toArray();
        double[][] places =
                Arrays.stream(cores).mapToObj(point -> cloud.points()[point]).toArray(double[][]::new);
        KdTree tree = new KdTree(places, context::checkCancelled);
        int[] groupOfCore = connect(places, tree);
        int[] groups = new int[cloud.size()];
        for (int core = 0; core < cores.length; core++) {
            groups[cores[core]] = groupOfCore[core];
        }
        Stretches.forEach(context, groups.length, point -> {
            if (!isCore[point]) {
                Neighbours nearest = Neighbours.nearest(tree, cloud.points()[point], reach);
                groups[point] = nearest.size() == 0 ? Grouping.NONE : groupOfCore[nearest.point(0)];
            }
        });
        Grouping grouping =
                new Grouping(cloud, groups, Arrays.stream(groupOfCore).max().orElse(-1) + 1);
        int[] numbers = Arrays.stream(groupOfCore).map(grouping::number).toArray();
        return grouping.clusters(NearestPoint.store(algorithm, cloud.space(), places, numbers, reach));
    }

    /** For each core point, a group from 0. */
    private int[] connect(double[][] places, KdTree tree) {
        int[] groups = new int[places.length];
        Arrays.fill(groups, Grouping.NONE);
        KdTree.Harvest harvest = tree.new Harvest();
        Deque<Integer> frontier = new ArrayDeque<>();
        for (int seed = 0, group = 0; seed < places.length; seed++) {
            if (groups[seed] == Grouping.NONE) {
                frontier.add(seed);
                while (!frontier.isEmpty()) {
                    context.checkCancelled();
                    int core = frontier.remove();
                    groups[core] = group;
                    harvest.take(places[core], reach, frontier::add);
                }
                group++;
            }
        }
        return groups;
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
