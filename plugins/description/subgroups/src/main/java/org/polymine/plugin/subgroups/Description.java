package org.polymine.plugin.subgroups;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.polymine.kernels.description.Facet;
import org.polymine.kernels.description.Prose;

/** Conditions on different columns, all of which hold for a subgroup's rows. */
record Description(List<Condition> conditions) {
    static final Description EVERYTHING = new Description(List.of());

    /**
     * A category, or a run of ranges.
     *
     * @param cost the logarithm of how many such conditions the column offers
     */
    record Condition(int column, Facet facet, int first, int last, double cost) {
        boolean holds(int row) {
            return facet.code(row) >= first && facet.code(row) <= last;
        }
    }

    Description and(Condition condition) {
        return new Description(Stream.concat(conditions.stream(), Stream.of(condition))
                .sorted(Comparator.comparingInt(Condition::column))
                .toList());
    }

    Description without(int column) {
        return new Description(conditions.stream()
                .filter(condition -> condition.column() != column)
                .toList());
    }

    boolean uses(int column) {
        return conditions.stream().anyMatch(condition -> condition.column() == column);
    }

    boolean holds(int row) {
        for (Condition condition : conditions) {
            if (!condition.holds(row)) {
                return false;
            }
        }
        return true;
    }

    int[] select(int[] rows) {
        int[] kept = rows.clone();
        int size = kept.length;
        for (Condition condition : conditions) {
            int before = size;
            size = 0;
            for (int at = 0; at < before; at++) {
                kept[size] = kept[at];
                size += condition.holds(kept[at]) ? 1 : 0;
            }
        }
        return Arrays.copyOf(kept, size);
    }

    String text() {
        return Prose.list(
                conditions.stream()
                        .map(each -> each.facet().phrase(each.first(), each.last()))
                        .toList(),
                "and");
    }
}
