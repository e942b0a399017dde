package org.polymine.plugin.dbscan;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.function.Function;
import org.polymine.api.Context;
import org.polymine.api.Drawing;
import org.polymine.api.Report;
import org.polymine.kernels.neighbours.KdTree;
import org.polymine.kernels.neighbours.Neighbours;
import org.polymine.kernels.space.Cloud;
import org.polymine.kernels.space.Stretches;
import org.polymine.kernels.words.Listing;

/** For each row of a sample, the least eps that makes it a core point. Where the sorted curve bends, clusters end and noise begins. */
final class KDistances {
    private static final int MOST_ROWS = 2000;

    /** The bend is sought below this share, since a few far rows would flatten the rest of the curve. */
    private static final double CONSIDERED = 0.99;

    /** An eps at the bend itself still breaks the thinner parts of a cluster into pieces. */
    private static final double MARGIN = 1.5;

    /** A suggestion is short enough to type. */
    private static final MathContext DIGITS = new MathContext(3, RoundingMode.UP);

    private final double[] ascending;
    private final double suggestion;

    KDistances(Cloud cloud, KdTree tree, int minPoints, Context context) {
        int[] sample = cloud.sample(MOST_ROWS);
        ascending =
                radii(cloud, sample, context, place -> Neighbours.weighing(tree, place, cloud.weights(), minPoints));
        double bend = bend(ascending);
        if (bend == 0) {
            // Rows are core points by their equals alone, so the steps between unequal rows must tell.
            bend = bend(radii(cloud, sample, context, place -> Neighbours.around(tree, place, 1)));
        }
        suggestion = bend == 0
                ? 1
                : new BigDecimal(MARGIN * bend, MathContext.DECIMAL32)
                        .round(DIGITS)
                        .doubleValue();
    }

    private static double[] radii(Cloud cloud, int[] sample, Context context, Function<double[], Neighbours> search) {
        double[] radii = new double[sample.length];
        Stretches.forEach(
                context,
                sample.length,
                index -> radii[index] =
                        search.apply(cloud.points()[sample[index]]).radius());
        Arrays.sort(radii);
        return radii;
    }

    /** The value that lies farthest below the chord of the curve, and of equals the last. */
    private static double bend(double[] curve) {
        int last = (int) (CONSIDERED * (curve.length - 1));
        double slope = last == 0 ? 0 : (curve[last] - curve[0]) / last;
        int bend = last;
        double deepest = 0;
        for (int index = last - 1; index > 0; index--) {
            double depth = curve[0] + slope * index - curve[index];
            if (depth > deepest) {
                deepest = depth;
                bend = index;
            }
        }
        return curve[bend];
    }

    double suggestion() {
        return suggestion;
    }

    Report report(double eps) {
        Drawing.Plot plot = Drawing.Plot.of(
                        "The eps at which rows become core points: look for a bend",
                        "share",
                        Drawing.Layer.line("distance"))
                .with(new Drawing.Guide("suggested eps", false, suggestion));
        return Listing.ofPositions(ascending.length)
                .number("share", index -> (index + 1.0) / ascending.length)
                .number("distance", index -> ascending[index])
                .report()
                .drawn(eps == suggestion ? plot : plot.with(new Drawing.Guide("eps", false, eps)));
    }
}
