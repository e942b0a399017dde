package org.polymine.warehouse.store;

import java.util.BitSet;
import java.util.List;

/** A condition on a row. A missing value meets none but {@link Not}. */
public sealed interface Filter {
    /** An inclusive lower bound on a quantity: days for a date, microseconds for a timestamp, the size of a set. */
    record AtLeast(String column, double value) implements Filter {}

    /** An inclusive upper bound. */
    record AtMost(String column, double value) implements Filter {}

    /** The value is exactly this text. */
    record Is(String column, String label) implements Filter {}

    /** The row does not meet the other condition, perhaps because its value is missing. */
    record Not(Filter filter) implements Filter {}

    /** All these items are in a column of items. */
    record HasAll(String column, List<String> items) implements Filter {}

    /** Each of {@code rows} has a list for each of these columns of items, in the order in which they are stored. */
    record OneOf(List<String> columns, List<List<List<String>>> rows) implements Filter {}

    /** The row is at one of these places, such as {@link Warehouse#places} finds. The set must not change. */
    record At(BitSet places) implements Filter {}

    /** Exactly this item is in at least one of these columns of items. */
    record HasItem(List<String> columns, String item) implements Filter {
        public HasItem {
            columns = List.copyOf(columns);
        }
    }

    /** Exactly this item is in none of these columns of items. */
    record LacksItem(List<String> columns, String item) implements Filter {
        public LacksItem {
            columns = List.copyOf(columns);
        }
    }

    /** The value, or one of its items, holds this plain text in any letter case. */
    record Contains(String column, String text) implements Filter {}
}
