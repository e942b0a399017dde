package org.polymine.kernels.linkage;

import java.util.Comparator;
import java.util.List;

/** Joins the groups that hold two points. */
public record Join(int one, int other, double height) {
    /** The lowest first, and equals in their own order. */
    static List<Join> ascending(List<Join> joins) {
        return joins.stream().sorted(Comparator.comparingDouble(Join::height)).toList();
    }
}
