package org.polymine.plugin.eclat;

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
import org.polymine.kernels.patterns.LoadedBaskets;
import org.polymine.kernels.patterns.VerticalSearch;

/**
 * Eclat (Zaki 2000), with difference sets (Zaki and Gouda 2003). The sets that share a prefix form a class, and two
 * members of a class make a longer set, whose baskets follow from theirs alone.
 *
 * <p>Time is one pass over two members' covers for each pair in a class. Memory is, for each thread and depth, at most
 * a bit for each basket of one item times that item's frequent partners.
 *
 * <p>Unlike in the paper, bits are numbered within the baskets of a set's rarest item, so sparse data has short ones.
 */
@Component(service = Algorithm.class)
public final class Eclat extends ItemsetMiner {
    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "eclat",
                "Eclat",
                "Finds items that occur together, and rules between them; the fastest choice for most baskets.",
                MiningFunction.ASSOCIATION,
                Set.of(Capability.WEIGHTS, Capability.HIERARCHY),
                "M. J. Zaki, Scalable algorithms for association mining, IEEE Transactions on Knowledge and Data"
                        + " Engineering 12(3), 2000");
    }

    @Override
    protected Corpus open(Baskets baskets, Context context) {
        return LoadedBaskets.depthFirst(baskets, VerticalSearch::run);
    }
}
