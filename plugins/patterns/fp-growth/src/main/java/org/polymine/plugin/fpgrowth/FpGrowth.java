package org.polymine.plugin.fpgrowth;

import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Baskets;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.kernels.patterns.Corpus;
import org.polymine.kernels.patterns.ItemsetMiner;
import org.polymine.kernels.patterns.ItemsetSearch;
import org.polymine.kernels.patterns.LoadedBaskets;
import org.polymine.kernels.patterns.RankedBaskets;

/**
 * FP-growth (Han, Pei and Yin 2000). The baskets are merged into one prefix tree; the paths above each item make a
 * smaller tree, which is mined in the same way, so no candidates are generated.
 *
 * <p>Time is at most the size of one conditional tree for each frequent itemset. Memory is one tree node for each
 * frequent item in each basket at worst, and for each thread one conditional tree at each depth.
 *
 * <p>The paper's shortcut for a single path is replaced by perfect extensions (Borgelt 2012): an item in every basket
 * of a conditional tree is left out of it, and combined freely with whatever the tree yields. Sparse baskets share few
 * prefixes, so there each item's conditional tree is built straight from its baskets, in parallel.
 */
@Component(service = Algorithm.class)
public final class FpGrowth extends ItemsetMiner {
    /** The share of the frequent items that a mean basket must hold for one tree of all baskets to pay. */
    private static final double DENSE = 0.1;

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "fp-growth",
                "FP-growth",
                "Finds items that occur together, and rules between them, by merging baskets into a tree; quick on dense data.",
                MiningFunction.ASSOCIATION,
                Set.of(Capability.WEIGHTS, Capability.HIERARCHY),
                "J. Han, J. Pei and Y. Yin, Mining frequent patterns without candidate generation, SIGMOD 2000");
    }

    @Override
    protected Corpus open(Baskets baskets, Context context) {
        return LoadedBaskets.depthFirst(baskets, FpGrowth::search);
    }

    private static void search(ItemsetSearch search) {
        RankedBaskets baskets = search.baskets();
        boolean dense =
                baskets.occurrences() > DENSE * baskets.size() * search.order().size();
        FpTree tree = dense ? FpTree.of(search) : null;
        search.pass(1, (stripe, sink) -> {
            PatternGrower grower = new PatternGrower(search, sink);
            for (int root : search.roots(stripe)) {
                if (tree == null) {
                    grower.growFromBaskets(root);
                } else {
                    grower.grow(tree, root);
                }
            }
        });
    }
}
