package org.polymine.service.explore;

import java.util.List;
import java.util.Map;
import org.polymine.api.FieldType;
import org.polymine.api.Role;

/**
 * One column, over all rows.
 *
 * @param distinct how many different values, or items, it has
 * @param figures by name, of those that it has: {@code min}, {@code p5}, {@code p25}, {@code median}, {@code p75},
 *     {@code p95}, {@code max}, {@code mean}, {@code deviation} and {@code infinite}; numbers, or dates as ISO text
 * @param bars a histogram of a quantity, and otherwise the commonest values
 */
public record ColumnProfile(
        String name,
        FieldType type,
        Role role,
        long rows,
        long missing,
        long distinct,
        Map<String, Object> figures,
        List<Bar> bars) {
    public record Bar(String label, long count) {}
}
