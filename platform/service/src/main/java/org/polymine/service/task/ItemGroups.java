package org.polymine.service.task;

import java.util.List;

/**
 * A table that says which groups items belong to.
 *
 * @param item the column that holds the items
 * @param groups further columns, from the narrowest group to the broadest
 */
public record ItemGroups(String table, String item, List<String> groups) {}
