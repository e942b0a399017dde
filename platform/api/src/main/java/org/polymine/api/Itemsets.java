package org.polymine.api;

import java.util.List;

/**
 * Sets of items with the number of baskets that hold each.
 *
 * @param counts rows of {@link #schema}; the codes of a set may come in any order
 */
public record Itemsets(long baskets, Dataset counts) implements Knowledge {
    /** The columns {@code items} and {@code count}. */
    public static Schema schema(List<String> items) {
        return Schema.of(Field.items("items", items), Field.of("count", FieldType.WHOLE));
    }
}
