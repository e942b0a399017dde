package org.polymine.plugin.explainchange;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.polymine.kernels.description.Prose;

/** Some members, each of another dimension, by their positions. */
record Segment(SortedMap<Integer, Integer> members) {
    static final Segment WHOLE = new Segment(Collections.emptySortedMap());

    Segment and(int dimension, int member) {
        SortedMap<Integer, Integer> more = new TreeMap<>(members);
        more.put(dimension, member);
        return new Segment(more);
    }

    Segment without(int dimension) {
        SortedMap<Integer, Integer> fewer = new TreeMap<>(members);
        fewer.remove(dimension);
        return new Segment(fewer);
    }

    /** Its members of the dimensions that the other does not name. */
    Segment beyond(Segment other) {
        SortedMap<Integer, Integer> further = new TreeMap<>(members);
        further.keySet().removeAll(other.members.keySet());
        return new Segment(further);
    }

    /** Those of the given cells that it has. */
    int[] select(Cells cells, int[] among) {
        int[] kept = among;
        for (Map.Entry<Integer, Integer> condition : members.entrySet()) {
            int dimension = condition.getKey();
            int member = condition.getValue();
            kept = Arrays.stream(kept)
                    .filter(cell -> cells.member(cell, dimension) == member)
                    .toArray();
        }
        return kept;
    }

    String text(Facts facts) {
        return Prose.list(
                members.entrySet().stream()
                        .map(each -> facts.dimensions().get(each.getKey()).name() + " is "
                                + facts.dimensions()
                                        .get(each.getKey())
                                        .members()
                                        .get(each.getValue()))
                        .toList(),
                "and");
    }
}
