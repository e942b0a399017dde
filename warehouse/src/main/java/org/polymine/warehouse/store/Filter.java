package org.polymine.warehouse.store;

import java.util.List;

/** A condition on a row. A missing value meets none. */
public sealed interface Filter {
    /** An inclusive lower bound on a quantity: days for a date, microseconds for a timestamp. */
    record AtLeast(String column, double value) implements Filter {}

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
