package org.polymine.kernels.patterns;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The search that intersects the baskets of items, for one thread. The sets that share a prefix form a class, and two
 * members of a class make a longer set, whose baskets follow from theirs alone (Zaki 2000). A class changes from bit sets to
 * difference sets (Zaki and Gouda 2003) where those are shorter.
 */
public final class VerticalSearch {
    /** The current itemset with one more item. */
    private record Member(int rank, long count, Cover cover) {}

    private static final Comparator<Member> RAREST_FIRST = Comparator.comparingLong(Member::count);

    private final ItemsetSearch search;
    private final RankedBaskets baskets;
    private final GrowingItemset itemset;
    private final ItemCounts partners;
    private final Projection projection;
    private final int[] extensions;

    /** The mean weight that a class may lose in each join, and still have difference sets. */
    private double differencesBelow;

    private VerticalSearch(ItemsetSearch search, ItemsetSink sink) {
        this.search = search;
        baskets = search.baskets();
        itemset = search.itemset(sink);
        partners = new ItemCounts(search.order().size());
        projection = new Projection(baskets);
        extensions = new int[search.order().size()];
    }

    public static void run(ItemsetSearch search) {
        search.pass(1, (stripe, sink) -> {
            VerticalSearch classes = new VerticalSearch(search, sink);
            for (int root : search.roots(stripe)) {
                classes.startAt(root);
            }
        });
    }

    private void startAt(int root) {
        search.checkCancelled();
        itemset.push(root);
        partners.clear();
        if (itemset.room() > 0) {
            baskets.countPartners(root, partners);
        }
        int size = 0;
        for (int partner : partners.atLeast(itemset.minCount())) {
            if (itemset.admits(partner)) {
                if (partners.get(partner) == baskets.count(root)) {
                    itemset.addPerfect(partner);
                } else {
                    extensions[size++] = partner;
                }
            }
        }
        if (itemset.report(baskets.count(root), extensions, size)) {
            explore(pairs(root, size));
        }
        itemset.pop();
    }

    private List<Member> pairs(int root, int size) {
        projection.open(root);
        // A listed basket costs about as much to compare as a word does.
        differencesBelow = (double) projection.words() * baskets.count(root) / baskets.holders(root);
        // Covers are read only to make longer sets.
        if (itemset.room() > 1 && size > 1) {
            projection.load(extensions, size);
        }
        List<Member> members = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            int rank = extensions[i];
            members.add(new Member(rank, partners.get(rank), new Cover.Bits(projection.bitmap(rank))));
        }
        members.sort(RAREST_FIRST);
        return members;
    }

    private void explore(List<Member> members) {
        for (int index = 0; index < members.size(); index++) {
            Member member = members.get(index);
            itemset.push(member.rank());
            List<Member> joins = itemset.room() > 0 && index + 1 < members.size() ? joins(members, index) : List.of();
            if (itemset.report(member.count(), extensions, joins.size())) {
                // Each still has its sibling's cover, which will do where none is joined again.
                if (joins.size() > 1 && itemset.room() > 1) {
                    giveCovers(member, joins);
                }
                explore(joins);
            }
            itemset.pop();
        }
    }

    /** The class of one member: its frequent joins with those after it, which are also listed as the extensions. */
    private List<Member> joins(List<Member> members, int index) {
        search.checkCancelled();
        Member member = members.get(index);
        long spare = member.count() - itemset.minCount();
        List<Member> joins = new ArrayList<>();
        for (int later = index + 1; later < members.size(); later++) {
            Member sibling = members.get(later);
            if (itemset.admits(sibling.rank())) {
                long lacking = member.cover().lacking(sibling.cover(), spare, projection);
                if (lacking == 0) {
                    itemset.addPerfect(sibling.rank());
                } else if (lacking <= spare) {
                    extensions[joins.size()] = sibling.rank();
                    joins.add(new Member(sibling.rank(), member.count() - lacking, sibling.cover()));
                }
            }
        }
        return joins;
    }

    private void giveCovers(Member member, List<Member> joins) {
        double lacking = 0;
        for (Member join : joins) {
            lacking += (double) (member.count() - join.count());
        }
        boolean asDifference = lacking / joins.size() < differencesBelow;
        joins.replaceAll(
                join -> new Member(join.rank(), join.count(), member.cover().join(join.cover(), asDifference)));
        joins.sort(RAREST_FIRST);
    }
}
