package org.polymine.kernels.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.polymine.api.Context;

/** Starting centres that are spread over some points (Arthur and Vassilvitskii 2007). */
public final class Seeds {
    private Seeds() {}

    /** Draws {@code k} distinct points, or all that there are, each by its weighted squared distance from those before. */
    public static double[][] draw(double[][] points, double[] weights, int k, RandomGenerator random, Context context) {
        List<double[]> seeds = new ArrayList<>();
        double[] chances = weights.clone();
        while (seeds.size() < k) {
            context.checkCancelled();
            double left = random.nextDouble() * Arrays.stream(chances).sum();
            int drawn = -1;
            for (int point = 0; point < points.length && left >= 0; point++) {
                left -= chances[point];
                drawn = chances[point] > 0 ? point : drawn;
            }
            if (drawn < 0) {
                break;
            }
            for (int point = 0; point < points.length; point++) {
                double chance = weights[point] * Space.square(points[point], points[drawn]);
                chances[point] = seeds.isEmpty() ? chance : Math.min(chances[point], chance);
            }
            seeds.add(points[drawn].clone());
        }
        return seeds.toArray(double[][]::new);
    }
}
