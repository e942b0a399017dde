package org.polymine.warehouse.read;

/**
 * Exact counts for one column.
 *
 * @param distinct how many different values occur, not counting the missing one; for baskets, how many items
 */
public record ColumnProfile(String name, long missing, long distinct) {}
