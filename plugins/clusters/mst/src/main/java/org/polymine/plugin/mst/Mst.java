package org.polymine.plugin.mst;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Clusters;
import org.polymine.api.Context;
import org.polymine.api.Derivation;
import org.polymine.api.Deriver;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.linkage.Components;
import org.polymine.kernels.linkage.Hierarchy;
import org.polymine.kernels.linkage.SpanningTree;
import org.polymine.kernels.neighbours.NearestPoint;
import org.polymine.kernels.space.Cloud;
import org.polymine.kernels.space.Grouping;
import org.polymine.kernels.space.Limits;
import org.polymine.kernels.space.Scale;
import org.polymine.kernels.space.Space;
import org.polymine.kernels.words.Phrases;

/**
 * Zahn's clustering (1971): cuts edges out of the minimum spanning tree, and takes the pieces as clusters.
 *
 * <p>Time is in the square of the rows, and memory is linear.
 */
@Component
public final class Mst implements Algorithm<Mst.Params> {
    private static final String ID = "mst";
    private static final double STRAY_SHARE = 0.01;

    /** The longest edges are cut first. */
    public record Params(
            @Param(help = "The number of clusters.", defaultValue = "3", range = "[1, )")
            int k,

            @Param(help = "Cuts every edge that is longer than this.", range = "[0, )", insteadOf = "k") @Nullable
            Double length,

            @Param(
                    help =
                            "Cuts every edge that is more than so many times as long as those near its ends, which tells apart clusters of unlike density. Try 3.",
                    range = "[1, )",
                    insteadOf = "k")
            @Nullable
            Double inconsistency,

            @Param(
                    help =
                            "The fewest rows that a cut may leave on either side. Raise it to keep stray rows from becoming clusters.",
                    defaultValue = "1",
                    range = "[1, )")
            int minSize,

            @Param(help = Scale.HELP, defaultValue = "standard")
            Scale scale) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                ID,
                "Spanning-tree clustering",
                "Connects all rows by the shortest tree and cuts its long edges, which finds clusters of any shape that gaps divide.",
                MiningFunction.CLUSTERING,
                Space.CAPABILITIES_WITH_NAMES,
                "C. T. Zahn, Graph-theoretical methods for detecting and describing gestalt clusters, IEEE Transactions on Computers C-20, 1971");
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
        Edges edges = new Edges(SpanningTree.of(cloud.points(), context), cloud.weights());
        Double length = params.length();
        Double inconsistency = params.inconsistency();
        boolean counted = length == null && inconsistency == null;
        int count = 1;
        for (int edge = edges.count() - 1; edge >= 0 && (!counted || count < params.k()); edge--) {
            context.checkCancelled();
            if ((length == null || !Hierarchy.isWithin(edges.get(edge), length))
                    && (inconsistency == null || edges.inconsistency(edge) > inconsistency)
                    && edges.cut(edge, params.minSize() == 1 ? 0 : params.minSize())) {
                count++;
            }
        }
        Grouping grouping = new Grouping(cloud, Components.of(cloud.size(), edges.uncut()), count);
        Clusters clusters = NearestPoint.clusters(ID, cloud, grouping);
        if (counted && count < params.k()) {
            warnings.addAll(
                    count == cloud.size()
                            ? cloud.fewerThan(params.k())
                            : List.of("No further cut leaves min-size=" + params.minSize()
                                    + " rows on both sides, so there are fewer clusters than k=" + params.k() + "."));
        }
        long smallest = clusters.clusters().get(count - 1).size();
        if (params.minSize() == 1 && smallest < STRAY_SHARE * cloud.rows()) {
            warnings.add("The smallest cluster has only " + Phrases.count(smallest, "row")
                    + ". Raise min-size to keep stray rows with their neighbours.");
        }
        Result result = Result.of("clusters", clusters).withWarnings(warnings);
        return edges.count() == 0 ? result : TreeReports.addTo(result, input, cloud, edges, grouping);
    }

    @Override
    public Deriver open(Derivation derivation) {
        return new NearestPoint(derivation);
    }
}
