package org.polymine.plugin.regularities;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.kernels.description.Contingency;
import org.polymine.kernels.description.Facet;

/**
 * A significant table.
 *
 * @param slice null for all rows
 * @param evidence corrected for the search
 * @param overall the same pair's on all rows
 */
record Regularity(
        Pair pair,
        @Nullable Slice slice,
        Contingency table,
        Contingency.Association association,
        double evidence,
        Contingency.Association overall) {
    private static final double ECHO = 0.9;

    /** A pair's slice is passed over where another arrangement of the same three columns is clearer, unless that leaves out the target. */
    static Stream<Regularity> withoutEchoes(List<Regularity> found, String target) {
        Map<Set<String>, List<Regularity>> byColumns = found.stream().collect(groupingBy(Regularity::columns));
        return found.stream()
                .filter(one -> byColumns.getOrDefault(one.columns(), List.of()).stream()
                        .noneMatch(other -> !other.pair.equals(one.pair)
                                && one.association.strength() < ECHO * other.association.strength()
                                && one.evidence < other.evidence
                                && (other.pair.y().name().equals(target)
                                        || !one.pair.y().name().equals(target))));
    }

    private Set<String> columns() {
        return Stream.concat(
                        Stream.of(pair.x(), pair.y()), Stream.ofNullable(slice).map(Slice::facet))
                .map(Facet::name)
                .collect(toSet());
    }

    /** Its strength, of which a slice of a hundredth of the rows keeps about half. */
    double interest(int rows) {
        return association.strength() * Math.pow((double) table.total() / rows, 0.15);
    }

    /** Simpson's paradox. */
    boolean reverses(double leastTrend) {
        return association.trend() * overall.trend() < 0
                && Math.min(Math.abs(association.trend()), Math.abs(overall.trend())) >= leastTrend;
    }
}
