package org.polymine.plugin.eclat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.kernels.patterns.GrowingItemset;
import org.polymine.kernels.patterns.ItemCounts;
import org.polymine.kernels.patterns.ItemsetSearch;
import org.polymine.kernels.patterns.ItemsetSink;
import org.polymine.kernels.patterns.RankedBaskets;

/** The depth-first search of one thread. */
final class ClassSearch {
    /** The current itemset with one more item. */
    private record Member(int code, int count, Cover cover) {}

    private static final Comparator<Member> RAREST_FIRST = Comparator.comparingInt(Member::count);

    private final ItemsetSearch search;
    private final RankedBaskets baskets;
    private final GrowingItemset itemset;
    private final ItemCounts partners;
    private final Cover.@Nullable Bits[] coverByRank;

    ClassSearch(ItemsetSearch search, ItemsetSink sink) {
        this.search = search;
        baskets = search.baskets();
        itemset = new GrowingItemset(search, sink);
        partners = new ItemCounts(baskets.items());
        coverByRank = new Cover.Bits[baskets.items()];
    }

    /** Reports the sets whose rarest item has this rank. */
    void startAt(int rank) {
        search.checkCancelled();
        itemset.push(baskets.code(rank));
        List<Member> pairs = itemset.canGrow() ? pairs(rank) : List.of();
        itemset.report(baskets.count(rank));
        explore(pairs);
        itemset.pop();
    }

    private List<Member> pairs(int rank) {
        int count = baskets.count(rank);
        baskets.countPartners(rank, partners);
        int[] frequent = partners.atLeast(search.minCount());
        List<Member> members = new ArrayList<>();
        for (int partner : frequent) {
            if (partners.get(partner) == count) {
                itemset.addPerfect(baskets.code(partner));
            } else {
                // Covers are read only to make longer sets.
                Cover.Bits cover = new Cover.Bits(search.maxLength() > 2 ? count : 0);
                coverByRank[partner] = cover;
                members.add(new Member(baskets.code(partner), partners.get(partner), cover));
            }
        }
        if (search.maxLength() > 2 && members.size() > 1) {
            fillCovers(rank);
        }
        for (int partner : frequent) {
            coverByRank[partner] = null;
        }
        partners.clear();
        members.sort(RAREST_FIRST);
        return members;
    }

    private void fillCovers(int rank) {
        for (int index = 0; index < baskets.count(rank); index++) {
            for (int position = baskets.end(baskets.holder(rank, index)) - 1;
                    baskets.rankAt(position) != rank;
                    position--) {
                Cover.Bits cover = coverByRank[baskets.rankAt(position)];
                if (cover != null) {
                    cover.add(index);
                }
            }
        }
    }

    private void explore(List<Member> members) {
        for (int index = 0; index < members.size(); index++) {
            Member member = members.get(index);
            itemset.push(member.code());
            List<Member> longer = itemset.canGrow() && index + 1 < members.size() ? joins(members, index) : List.of();
            itemset.report(member.count());
            explore(longer);
            itemset.pop();
        }
    }

    /** The class of one member: its frequent joins with those after it. */
    private List<Member> joins(List<Member> members, int index) {
        search.checkCancelled();
        Member member = members.get(index);
        List<Member> joins = new ArrayList<>();
        long allLacking = 0;
        for (Member sibling : members.subList(index + 1, members.size())) {
            int lacking = member.cover().lacking(sibling.cover());
            if (lacking == 0) {
                itemset.addPerfect(sibling.code());
            } else if (member.count() - lacking >= search.minCount()) {
                joins.add(new Member(sibling.code(), member.count() - lacking, sibling.cover()));
                allLacking += lacking;
            }
        }
        // Each still has its sibling's cover, which will do where none is joined again.
        if (joins.size() > 1 && itemset.length() + 1 < search.maxLength()) {
            long meanLacking = allLacking / joins.size();
            joins.replaceAll(join -> new Member(
                    join.code(),
                    join.count(),
                    member.cover().join(join.cover(), member.count() - join.count(), meanLacking)));
            joins.sort(RAREST_FIRST);
        }
        return joins;
    }
}
