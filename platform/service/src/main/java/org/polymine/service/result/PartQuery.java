package org.polymine.service.result;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which rows of a part to read, and in what order. A row must meet every condition.
 *
 * @param atLeast lower bounds by numeric column
 * @param contains text to look for, in any letter case, by text or nominal column
 * @param sortBy null for the stored order; missing values come last
 */
public record PartQuery(
        Map<String, Double> atLeast,
        List<ItemCondition> items,
        Map<String, String> contains,
        @Nullable String sortBy,
        boolean descending) {
    public static final PartQuery ALL = new PartQuery(Map.of(), List.of(), Map.of(), null, false);

    /** That an item is in one of some items columns or, where {@code present} is false, in none of them. */
    public record ItemCondition(List<String> columns, String item, boolean present) {}

    public PartQuery sorted(@Nullable String column, boolean downwards) {
        return new PartQuery(atLeast, items, contains, column, downwards);
    }
}
