package org.polymine.plugin.hierarchical;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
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
import org.polymine.kernels.linkage.Agglomeration;
import org.polymine.kernels.linkage.Centres;
import org.polymine.kernels.linkage.Hierarchy;
import org.polymine.kernels.linkage.Join;
import org.polymine.kernels.linkage.SpanningTree;
import org.polymine.kernels.neighbours.NearestPoint;
import org.polymine.kernels.space.Cloud;
import org.polymine.kernels.space.Limits;
import org.polymine.kernels.space.Scale;
import org.polymine.kernels.space.Space;
import org.polymine.kernels.words.Phrases;

/**
 * Agglomerative clustering, by the algorithms that Müllner (2011) recommends for each linkage.
 *
 * <p>Time is in the square of the rows. So is memory for complete and average linkage, while the others need only the points.
 */
@Component
public final class Hierarchical implements Algorithm<Hierarchical.Params> {
    private static final String ID = "hierarchical";

    /** The whole tree is built, wherever it is cut. */
    public record Params(
            @Param(
                    help =
                            "How far apart two clusters are: by the spread that merging them adds (ward), their nearest rows (single), their farthest (complete), all pairs (average) or their centres (centroid).",
                    defaultValue = "ward")
            Linkage linkage,

            @Param(help = "The number of clusters.", defaultValue = "3", range = "[1, )")
            int k,

            @Param(
                    help = "Cuts the dendrogram at this height, so that the number of clusters follows.",
                    range = "[0, )",
                    insteadOf = "k")
            @Nullable
            Double height,

            @Param(help = Scale.HELP, defaultValue = "standard")
            Scale scale) {}

    /** How the distance between two clusters is measured. */
    public enum Linkage {
        WARD,
        SINGLE,
        COMPLETE,
        AVERAGE,
        CENTROID
    }

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                ID,
                "Hierarchical clustering",
                "Merges the nearest clusters again and again, into a dendrogram that can be cut at any level.",
                MiningFunction.CLUSTERING,
                Space.CAPABILITIES_WITH_NAMES,
                "D. Müllner, Modern hierarchical, agglomerative clustering algorithms, arXiv:1109.2378, 2011");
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
        List<Join> joins = switch (params.linkage()) {
            case WARD -> Agglomeration.byChain(Centres.ward(cloud.points(), cloud.weights()), context::progress);
            case SINGLE -> SpanningTree.of(cloud.points(), context);
            case COMPLETE -> Agglomeration.byChain(Distances.complete(cloud, context), context::progress);
            case AVERAGE -> Agglomeration.byChain(Distances.average(cloud, context), context::progress);
            case CENTROID ->
                Agglomeration.byQueue(Centres.centroid(cloud.points(), cloud.weights()), context::progress);
        };
        long inversions = IntStream.range(1, joins.size())
                .filter(index -> !Hierarchy.isWithin(
                        joins.get(index - 1), joins.get(index).height()))
                .count();
        if (inversions > 0) {
            warnings.add("The dendrogram has " + Phrases.count(inversions, "inversion")
                    + ", where a merge is lower than the one before it. Only centroid linkage makes them.");
        }
        return new Hierarchy(cloud, joins)
                .cut(ID, input, params.k(), params.height())
                .withWarnings(warnings);
    }

    @Override
    public Deriver open(Derivation derivation) {
        return new NearestPoint(derivation);
    }
}
