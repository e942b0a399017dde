package org.polymine.warehouse.store;

/** One key of an order. Missing values come last in either direction, and labels sort as text. */
public record Sort(String column, boolean descending) {}
