package org.polymine.plugin.apriori;

import java.util.Arrays;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.patterns.ItemCounts;
import org.polymine.kernels.patterns.ItemsetSearch;
import org.polymine.kernels.patterns.ItemsetSink;
import org.polymine.kernels.patterns.PatternMining;
import org.polymine.kernels.patterns.PatternParams;
import org.polymine.kernels.patterns.RankedBaskets;

/**
 * Apriori (Agrawal and Srikant 1994). Each pass joins the frequent sets of one length into candidates one item longer,
 * drops those with an infrequent subset, and counts the rest in the baskets.
 *
 * <p>A candidate costs one machine word for every 64 baskets that hold its rarest item. Memory is eight bytes for each
 * frequent itemset, in the trie that the next pass joins; candidates are never stored.
 *
 * <p>The paper's hash tree is replaced by that trie and by bitmaps of baskets, and pairs are counted directly.
 */
@Component
public final class Apriori implements Algorithm<PatternParams> {
    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "apriori",
                "Apriori",
                "Finds items that occur together, and rules between them, by the classic level-wise search.",
                MiningFunction.ASSOCIATION,
                Set.of(),
                "R. Agrawal and R. Srikant, Fast algorithms for mining association rules, VLDB 1994");
    }

    @Override
    public Class<PatternParams> parameterType() {
        return PatternParams.class;
    }

    @Override
    public Result run(Table input, PatternParams params, Context context) {
        return PatternMining.run(input, params, context, Apriori::search);
    }

    private static void search(ItemsetSearch search) {
        Branch[] trie = singlesAndPairs(search);
        for (int length = 3; length <= search.maxLength() && reaches(trie, length - 1); length++) {
            trie = nextLevel(search, trie, length);
        }
    }

    private static Branch[] singlesAndPairs(ItemsetSearch search) {
        RankedBaskets baskets = search.baskets();
        Branch[] trie = new Branch[baskets.items()];
        search.pass(shareOfPass(2), (stripe, sink) -> {
            ItemCounts partners = new ItemCounts(baskets.items());
            for (int rank : stripe.ranks()) {
                search.checkCancelled();
                sink.accept(new int[] {baskets.code(rank)}, 1, baskets.count(rank));
                if (search.maxLength() > 1) {
                    trie[rank] = Branch.ofPairs(rank, frequentPartners(search, rank, partners, sink));
                }
            }
        });
        return trie;
    }

    private static int[] frequentPartners(ItemsetSearch search, int rank, ItemCounts partners, ItemsetSink sink) {
        RankedBaskets baskets = search.baskets();
        partners.clear();
        baskets.countPartners(rank, partners);
        // The partners that are in all of this item's baskets make one frequent set with it.
        search.foresee(1 + partners.atLeast(baskets.count(rank)).length);
        int[] frequent = partners.atLeast(search.minCount());
        for (int partner : frequent) {
            sink.accept(new int[] {baskets.code(rank), baskets.code(partner)}, 2, partners.get(partner));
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
