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

    /** How many words of two bitmaps can be compared in the time that it takes to count one item of a basket. */
    private static final int WORDS_FOR_AN_ITEM = 2;

    private final ItemsetSearch search;
    private final GrowingItemset itemset;
    private final ItemCounts tally;
    private final int[] extensions;

    /** For each item, its place in the class of the root, if it has one. */
    private final int[] places;

    /** The mean weight that a class may lose in each join, and still have difference sets. */
    private double differencesBelow;

    private VerticalSearch(ItemsetSearch search, ItemsetSink sink) {
        this.search = search;
        itemset = search.itemset(sink);
        tally = new ItemCounts(search.order().size());
        extensions = new int[search.order().size()];
        places = new int[search.order().size()];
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
        long count = search.baskets().count(root);
        itemset.push(root);
        Projection baskets = itemset.project();
        int size = 0;
        for (int partner : baskets.partners().atLeast(itemset.minCount())) {
            if (partner > root && itemset.room() > 0 && itemset.admits(partner)) {
                if (baskets.partners().get(partner) == count) {
                    itemset.addPerfect(partner);
                } else {
                    extensions[size++] = partner;
                }
            }
        }
        if (itemset.report(count, extensions, size)) {
            // A listed basket costs about as much to compare as a word does.
            differencesBelow =
                    (double) baskets.words() * count / search.baskets().holders(root);
            explore(pairs(baskets, size), baskets);
        }
        itemset.pop();
    }

    private List<Member> pairs(Projection baskets, int size) {
        // Covers are read only to make longer sets.
        if (itemset.room() > 1 && size > 1) {
            baskets.load(extensions, size);
        }
        List<Member> members = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            int rank = extensions[i];
            members.add(new Member(rank, baskets.partners().get(rank), new Cover.Bits(baskets.bitmap(rank))));
        }
        members.sort(RAREST_FIRST);
        for (int place = 0; place < size; place++) {
            places[members.get(place).rank()] = place;
        }
        return members;
    }

    private void explore(List<Member> members, Projection baskets) {
        for (int index = 0; index < members.size(); index++) {
            Member member = members.get(index);
            itemset.push(member.rank());
            List<Member> joins =
                    itemset.room() > 0 && index + 1 < members.size() ? joins(members, index, baskets) : List.of();
            if (itemset.report(member.count(), extensions, joins.size())) {
                // Each still has its sibling's cover, which will do where none is joined again.
                if (joins.size() > 1 && itemset.room() > 1) {
                    giveCovers(member, joins);
                }
                explore(joins, baskets);
            }
            itemset.pop();
        }
    }

    /** The class of one member: its frequent joins with those after it, which are also listed as the extensions. */
    private List<Member> joins(List<Member> members, int index, Projection baskets) {
        search.checkCancelled();
        Member member = members.get(index);
        List<Member> joins = new ArrayList<>();
        if (itemset.length() == 2 && isSparse(member, members.size() - index - 1, baskets)) {
            baskets.countItems(baskets.bitmap(member.rank()), tally);
            for (int rank : tally.atLeast(itemset.minCount())) {
                int place = places[rank];
                if (place > index
                        && place < members.size()
                        && members.get(place).rank() == rank) {
                    join(member, members.get(place), tally.get(rank), joins);
                }
            }
            return joins;
        }
        long spare = member.count() - itemset.minCount();
        for (int later = index + 1; later < members.size(); later++) {
            Member sibling = members.get(later);
            long lacking = member.cover().lacking(sibling.cover(), spare, baskets);
            if (lacking <= spare) {
                join(member, sibling, member.count() - lacking, joins);
            }
        }
        return joins;
    }

    /** Whether a pair has so few baskets that reading them is quicker than comparing it with each sibling. */
    private static boolean isSparse(Member pair, int siblings, Projection baskets) {
        return WORDS_FOR_AN_ITEM * baskets.size(baskets.bitmap(pair.rank()), pair.count())
                < baskets.bitmapsPayFrom(siblings);
    }

    private void join(Member member, Member sibling, long count, List<Member> joins) {
        if (!itemset.admits(sibling.rank())) {
            return;
        }
        if (count == member.count()) {
            itemset.addPerfect(sibling.rank());
        } else {
            extensions[joins.size()] = sibling.rank();
            joins.add(new Member(sibling.rank(), count, sibling.cover()));
        }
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
