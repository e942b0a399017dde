package org.polymine.plugin.dependencies;

import org.polymine.api.Field;
import org.polymine.api.Table;
import org.polymine.kernels.description.Blocks;
import org.polymine.kernels.description.Facet;

/** A column by its values, and by a few groups of them. */
record Variable(Facet values, Blocks byValue, Facet groups, Blocks byGroup) {
    private static final int RANGES = 8;
    private static final int CATEGORIES = 50;

    static Variable of(Table table, Field field) {
        Facet values = Facet.of(table, field, Facet.ALL, Facet.ALL);
        Blocks byValue = Blocks.of(values);
        if (values.size() <= (values.isOrdered() ? RANGES : CATEGORIES)) {
            return new Variable(values, byValue, values, byValue);
        }
        Facet groups = Facet.of(table, field, RANGES, CATEGORIES);
        return new Variable(values, byValue, groups, Blocks.of(groups));
    }

    String name() {
        return values.name();
    }

    boolean repeats() {
        return values.size() <= values.rows() / 2;
    }
}
