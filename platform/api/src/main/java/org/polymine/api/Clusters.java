package org.polymine.api;

import java.util.List;

/**
 * Clusters around centres. A row belongs to the nearest centre, the earlier of equals. The squared distance is the sum
 * over the axes of {@code ((value - centre) / scale)^2}, where a missing value counts as the axis's mean.
 */
public record Clusters(List<Axis> axes, List<Cluster> clusters) implements Model {
    public Clusters {
        axes = List.copyOf(axes);
        clusters = List.copyOf(clusters);
        for (Cluster cluster : clusters) {
            if (cluster.centre().size() != axes.size()) {
                throw new IllegalArgumentException("A centre needs one value for each axis");
            }
        }
    }

    /**
     * A numeric input.
     *
     * @param mean over all training rows, in the column's own units
     * @param deviation over all training rows, with n - 1; 0 for a constant column
     * @param scale what differences are divided by; above 0
     */
    public record Axis(Field field, double mean, double deviation, double scale) {}

    /**
     * One cluster.
     *
     * @param centre in the columns' own units
     * @param size how many training rows it holds
     * @param inertia the sum of those rows' squared distances to the centre, each times its weight
     */
    public record Cluster(List<Double> centre, long size, double inertia) {
        public Cluster {
            centre = List.copyOf(centre);
        }
    }
}
