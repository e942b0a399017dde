package org.polymine.plugin.diana;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Context;
import org.polymine.api.Derivation;
import org.polymine.api.Deriver;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.linkage.Hierarchy;
import org.polymine.kernels.linkage.Join;
import org.polymine.kernels.neighbours.NearestPoint;
import org.polymine.kernels.space.Cloud;
import org.polymine.kernels.space.Limits;
import org.polymine.kernels.space.Scale;
import org.polymine.kernels.space.Space;

/**
 * Divisive analysis (Kaufman and Rousseeuw 1990): splits the widest cluster until only single points are left.
 *
 * <p>A split measures its splinter group against the rest of the cluster, and hands its sums on, so time is about quadratic
 * in the rows. Memory is linear.
 */
@Component
public final class Diana implements Algorithm<Diana.Params> {
    private static final String ID = "diana";

    /** The whole tree is built, wherever it is cut. */
    public record Params(
            @Param(help = "The number of clusters.", defaultValue = "3", range = "[1, )")
            int k,

            @Param(
                    help = "Splits every cluster whose farthest rows are more than this apart.",
                    range = "[0, )",
                    insteadOf = "k")
            @Nullable
            Double height,

            @Param(help = Scale.HELP, defaultValue = "standard")
            Scale scale) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                ID,
                "Divisive clustering",
                "Splits the widest cluster again and again, into a dendrogram whose top shows the main divisions.",
                MiningFunction.CLUSTERING,
                Space.CAPABILITIES_WITH_NAMES,
                "L. Kaufman and P. J. Rousseeuw, Finding Groups in Data, chapter 6, Wiley, 1990");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        List<String> warnings = new ArrayList<>();
        Cloud cloud = Cloud.of(input, params.scale(), context, warnings);
        Limits.requireComparable(ID, cloud);
        List<Join> joins = new Division(cloud, context).joins();
        Result result = new Hierarchy(cloud, joins)
                .cut(ID, input, params.k(), params.height())
                .withWarnings(warnings);
        return joins.isEmpty() ? result : result.withFigure("divisive_coefficient", coefficient(cloud, joins));
    }

    /** One less the mean diameter of each row's last cluster, as a share of the whole. Equal rows end in one of no width. */
    private static double coefficient(Cloud cloud, List<Join> joins) {
        int[] firstRows = cloud.firstRows();
        boolean[] settled = new boolean[cloud.size()];
        for (int row = 0; row < cloud.rows(); row++) {
            settled[cloud.pointOf(row)] |= row != firstRows[cloud.pointOf(row)];
        }
        double sum = 0;
        for (Join join : joins) {
            for (int point : new int[] {join.one(), join.other()}) {
                sum += settled[point] ? 0 : cloud.weights()[point] * join.height();
                settled[point] = true;
            }
        }
        return 1
                - sum
                        / Arrays.stream(cloud.weights()).sum()
                        / joins.get(joins.size() - 1).height();
    }

    @Override
    public Deriver open(Derivation derivation) {
        return new NearestPoint(derivation);
    }
}
