package org.polymine.plugin.regularities;

import java.util.ArrayList;
import java.util.List;
import org.polymine.kernels.description.Contingency;
import org.polymine.kernels.description.Facet;

/** Two columns, of which the second is told in terms of the first. */
record Pair(Facet x, Facet y) {
    /** The target, or else a number, is the one to be told. */
    static List<Pair> among(List<Facet> facets, String target) {
        List<Pair> pairs = new ArrayList<>();
        for (int second = 0; second < facets.size(); second++) {
            Facet y = facets.get(second);
            for (Facet x : facets.subList(0, second)) {
                boolean turned =
                        x.name().equals(target) || (!y.name().equals(target) && x.isOrdered() && !y.isOrdered());
                pairs.add(turned ? new Pair(y, x) : new Pair(x, y));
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
