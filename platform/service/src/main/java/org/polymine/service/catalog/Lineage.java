package org.polymine.service.catalog;

import java.util.List;

/**
 * What went into an object, and what came of it.
 *
 * @param nodes the object itself first
 * @param whole false where some objects were left out, to keep the graph readable
 */
public record Lineage(List<CatalogEntry> nodes, List<Edge> edges, boolean whole) {
    /** By position among the nodes. */
    public record Edge(int from, int to) {}
}
