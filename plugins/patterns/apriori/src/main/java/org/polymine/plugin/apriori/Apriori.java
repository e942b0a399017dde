package org.polymine.plugin.apriori;

import java.util.Arrays;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Baskets;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.kernels.patterns.Corpus;
import org.polymine.kernels.patterns.ItemCounts;
import org.polymine.kernels.patterns.ItemOrder;
import org.polymine.kernels.patterns.ItemsetMiner;
import org.polymine.kernels.patterns.ItemsetSearch;
import org.polymine.kernels.patterns.ItemsetSink;
import org.polymine.kernels.patterns.LoadedBaskets;
import org.polymine.kernels.patterns.Projection;

/**
 * Apriori (Agrawal and Srikant 1994). Each pass joins the frequent sets of one length into candidates one item longer,
 * drops those with an infrequent subset, and counts the rest in the baskets.
 *
 * <p>A candidate costs one machine word for every 64 baskets that hold its rarest item. Memory is eight bytes for each
 * frequent itemset, in the trie that the next pass joins; candidates are never stored.
 *
 * <p>The paper's hash tree is replaced by that trie and by bitmaps of baskets, and pairs are counted directly.
 */
@Component(service = Algorithm.class)
public final class Apriori extends ItemsetMiner {
    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "apriori",
                "Apriori",
                "Finds items that occur together, and rules between them, by the classic level-wise search.",
                MiningFunction.ASSOCIATION,
                Set.of(Capability.WEIGHTS, Capability.HIERARCHY),
                "R. Agrawal and R. Srikant, Fast algorithms for mining association rules, VLDB 1994");
    }

    @Override
    protected Corpus open(Baskets baskets, Context context) {
        return LoadedBaskets.levelWise(baskets, Apriori::search);
    }

    private static void search(ItemsetSearch search) {
        Branch[] trie = singlesAndPairs(search);
        for (int length = 3; length <= search.maxLength() && reaches(trie, length - 1); length++) {
            trie = nextLevel(search, trie, length);
        }
    }

    private static Branch[] singlesAndPairs(ItemsetSearch search) {
        ItemOrder order = search.order();
        Branch[] trie = new Branch[order.size()];
        Arrays.setAll(trie, rank -> Branch.ofPairs(rank, new int[0]));
        search.pass(shareOfPass(2), (stripe, sink) -> {
            Projection baskets = new Projection(search.baskets());
            for (int root : search.roots(stripe)) {
                search.checkCancelled();
                if (order.suffices(order.listed(root))) {
                    sink.accept(
                            new int[] {order.code(root)}, 1, search.baskets().count(root));
                }
                if (search.maxLength() > 1) {
                    baskets.open(root);
                    trie[root] = Branch.ofPairs(root, frequentPartners(search, root, baskets.partners(), sink));
                }
            }
        });
        return trie;
    }

    private static int[] frequentPartners(ItemsetSearch search, int root, ItemCounts partners, ItemsetSink sink) {
        ItemOrder order = search.order();
        if (order.suffices(order.listed(root)) && !order.isHierarchical()) {
            // The partners that are in all of this item's baskets make one frequent set with it.
            search.foresee(1 + partners.atLeast(search.baskets().count(root)).length);
        }
        int[] frequent = Arrays.stream(partners.atLeast(search.minCount(root)))
                .filter(partner -> !order.areRelated(root, partner))
                .toArray();
        for (int partner : frequent) {
            if (order.suffices(order.listed(root) | order.listed(partner))) {
                sink.accept(new int[] {order.code(root), order.code(partner)}, 2, partners.get(partner));
            }
        }
        return frequent;
    }

    private static Branch[] nextLevel(ItemsetSearch search, Branch[] trie, int length) {
        Branch[] grown = trie.clone();
        search.pass(shareOfPass(length), (stripe, sink) -> {
            CandidateCounter counter = new CandidateCounter(search, trie, length, sink);
            for (int rank : stripe.ranks()) {
                if (trie[rank].reaches(length - 1)) {
                    grown[rank] = counter.extend(trie[rank]);
                }
            }
        });
        return grown;
    }

    private static boolean reaches(Branch[] trie, int length) {
        return Arrays.stream(trie).anyMatch(branch -> branch.reaches(length));
    }

    /** The number of passes is not known beforehand, so their shares are a series that sums to one. */
    private static double shareOfPass(int length) {
        return 3.0 / ((length + 1) * (length + 2));
    }
}
