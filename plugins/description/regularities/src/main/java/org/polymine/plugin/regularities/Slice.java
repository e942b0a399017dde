package org.polymine.plugin.regularities;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.kernels.description.Facet;

/** The rows of one category, or of the low or the high ranges of a number. */
record Slice(Facet facet, int first, int last) {
    /** Numbers are cut at about their quartiles. */
    static List<Slice> by(Facet facet) {
        if (!facet.isOrdered() || facet.size() <= 4) {
            return IntStream.range(0, facet.size())
                    .mapToObj(group -> new Slice(facet, group, group))
                    .toList();
        }
        return IntStream.rangeClosed(1, 3)
                .map(quarter -> quarter * facet.size() / 4)
                .boxed()
                .flatMap(cut -> Stream.of(new Slice(facet, 0, cut - 1), new Slice(facet, cut, facet.size() - 1)))
                .toList();
    }

    /** Each category, or each run of ranges. */
    static List<Slice> runs(Facet facet) {
        return IntStream.range(0, facet.size())
                .boxed()
                .flatMap(first -> IntStream.range(first, facet.isOrdered() ? facet.size() : first + 1)
                        .mapToObj(last -> new Slice(facet, first, last)))
                .toList();
    }

    boolean has(int group) {
        return group >= first && group <= last;
    }

    boolean holds(int row) {
        return has(facet.code(row));
    }

    boolean overlaps(Slice other) {
        return first <= other.last && other.first <= last;
    }

    String phrase() {
        return facet.phrase(first, last);
    }
}
