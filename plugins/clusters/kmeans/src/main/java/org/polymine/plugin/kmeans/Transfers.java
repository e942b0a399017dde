package org.polymine.plugin.kmeans;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Hartigan's rule. A row that leaves a cluster lets that centre draw away, and pulls its new centre closer, so a move
 * can pay even though the row is nearest to its own centre. Such rows are sought in parallel and moved one by one.
 */
final class Transfers {
    /** A move must save more than rounding could, or rows would move back and forth for ever. */
    private static final double WORTHWHILE = 1 - 1e-9;

    private static final int STAY = -1;

    private final Points points;
    private final double[][] centres;
    private final double[] weights;
    private final Membership members;

    /** Changes the centres, which must be the means of their clusters, and the weights and members too. */
    Transfers(Points points, double[][] centres, double[] weights, Membership members) {
        this.points = points;
        this.centres = centres;
        this.weights = weights;
        this.members = members;
    }

    /** Makes one round of moves, and tells whether there were any. */
    boolean improve() {
        int[] candidates = points.scan(IntStream::builder, this::findCandidates).stream()
                .flatMapToInt(IntStream.Builder::build)
                .toArray();
        boolean improved = false;
        for (int row : candidates) {
            points.checkCancelled();
            double[] point = points.point(row);
            double weight = points.weight(row);
            int target = bestTarget(point, weight, members.clusterOf(row));
            if (target != STAY) {
                shift(members.clusterOf(row), point, -weight);
                shift(target, point, weight);
                members.move(row, target);
                improved = true;
            }
        }
        return improved;
    }

    private void findCandidates(IntStream.Builder found, Block block) {
        double[] distances = new double[block.size];
        double[] savings = new double[block.size];
        double[] costs = new double[block.size];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        for (int cluster = 0; cluster < centres.length; cluster++) {
            block.measure(centres[cluster], distances);
            for (int i = 0; i < block.size; i++) {
                if (members.clusterOf(block.start + i) == cluster) {
                    savings[i] = savingOfLeaving(cluster, block.weights[i], distances[i]);
                } else {
                    costs[i] = Math.min(costs[i], costOfJoining(cluster, block.weights[i], distances[i]));
                }
            }
        }
        IntStream.range(0, block.size).filter(i -> costs[i] < savings[i]).forEach(i -> found.add(block.start + i));
    }

    private int bestTarget(double[] point, double weight, int own) {
        int target = STAY;
        double least = savingOfLeaving(own, weight, points.distance(point, centres[own]));
        for (int cluster = 0; cluster < centres.length; cluster++) {
            double cost = costOfJoining(cluster, weight, points.distance(point, centres[cluster]));
            if (cluster != own && cost < least) {
                least = cost;
                target = cluster;
            }
        }
        return target;
    }

    /** For each unit of the row's weight. A cluster's last row saves nothing, so it stays. */
    private double savingOfLeaving(int cluster, double weight, double distance) {
        return weight < WORTHWHILE * weights[cluster]
                ? WORTHWHILE * distance * weights[cluster] / (weights[cluster] - weight)
                : 0;
    }

    private double costOfJoining(int cluster, double weight, double distance) {
        return distance * weights[cluster] / (weights[cluster] + weight);
    }

    private void shift(int cluster, double[] point, double weight) {
        weights[cluster] += weight;
        double[] centre = centres[cluster];
        for (int axis = 0; axis < centre.length; axis++) {
            centre[axis] += (point[axis] - centre[axis]) * weight / weights[cluster];
        }
    }
}
