package org.polymine.plugin.fpgrowth;

import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.patterns.ItemsetSearch;
import org.polymine.kernels.patterns.PatternMining;
import org.polymine.kernels.patterns.PatternParams;

/**
 * FP-growth (Han, Pei and Yin 2000). The baskets are merged into one prefix tree; the paths above each item make a
 * smaller tree, which is mined in the same way, so no candidates are generated.
 *
 * <p>Time is at most the size of one conditional tree for each frequent itemset. Memory is one tree node for each
 * frequent item in each basket at worst, and for each thread one conditional tree at each depth.
 *
 * <p>The paper's shortcut for a single path is replaced by perfect extensions (Borgelt 2012): an item in every basket
 * of a conditional tree is left out of it, and combined freely with whatever the tree yields.
 */
@Component
public final class FpGrowth implements Algorithm<PatternParams> {
    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "fp-growth",
                "FP-growth",
                "Finds items that occur together, and rules between them; the fastest choice for most baskets.",
                MiningFunction.ASSOCIATION,
                Set.of(),
                "J. Han, J. Pei and Y. Yin, Mining frequent patterns without candidate generation, SIGMOD 2000");
    }

    @Override
    public Class<PatternParams> parameterType() {
        return PatternParams.class;
    }

    @Override
    public Result run(Table input, PatternParams params, Context context) {
        return PatternMining.run(input, params, context, FpGrowth::search);
    }

    private static void search(ItemsetSearch search) {
        FpTree tree = FpTree.of(search);
        search.pass(1, (stripe, sink) -> {
            PatternGrower grower = new PatternGrower(search, sink);
            for (int rank : stripe.ranks()) {
                grower.grow(tree, rank);
            }
        });
    }
}
