package org.polymine.api;

/** A table to show as it is. */
public record Report(Dataset table) implements Knowledge {}
