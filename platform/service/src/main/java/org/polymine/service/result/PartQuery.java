package org.polymine.service.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which rows of a part to read, and in what order. A row must meet every condition.
 *
 * @param sortBy null for the stored order; missing values come last
 */
public record PartQuery(
        List<Condition> conditions, @Nullable String sortBy, boolean descending) {

    public static final PartQuery ALL = where(List.of());

    public PartQuery {
        conditions = List.copyOf(conditions);
    }

    public static PartQuery where(List<Condition> conditions) {
        return new PartQuery(conditions, null, false);
    }

    public PartQuery sorted(@Nullable String column, boolean downwards) {
        return new PartQuery(conditions, column, downwards);
    }
}
