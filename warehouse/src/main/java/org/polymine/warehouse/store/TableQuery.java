package org.polymine.warehouse.store;

import java.util.List;

/** The rows that pass every filter, in the given order and otherwise as they are stored. */
public record TableQuery(List<Filter> filters, List<Sort> order) {
    public static final TableQuery ALL = new TableQuery(List.of(), List.of());

    public TableQuery {
        filters = List.copyOf(filters);
        order = List.copyOf(order);
    }
}
