package org.polymine.plugin.regularities;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.kernels.description.Contingency;
import org.polymine.kernels.description.Facet;

/** Two columns, of which the second is told in terms of the first. */
record Pair(Facet x, Facet y) {
    /** Every pair, or with a target those that have it. */
    static List<Pair> among(List<Facet> facets, @Nullable String target) {
        List<Pair> pairs = new ArrayList<>();
        for (int second = 0; second < facets.size(); second++) {
            Facet y = facets.get(second);
            if (target == null || y.name().equals(target)) {
                facets.subList(0, target == null ? second : facets.size()).stream()
                        .filter(x -> !x.equals(y))
                        .forEach(x -> pairs.add(
                                target == null && x.isOrdered() && !y.isOrdered() ? new Pair(y, x) : new Pair(x, y)));
            }
        }
        return pairs;
    }

    Contingency.Association assess(Contingency table) {
        return table.association(x.isOrdered(), y.isOrdered());
    }

    boolean has(Facet facet) {
        return x.name().equals(facet.name()) || y.name().equals(facet.name());
    }
}
