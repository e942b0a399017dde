package org.polymine.plugin.characterize;

import java.util.List;
import org.polymine.kernels.description.Facet;

/**
 * A column with those that generalise it.
 *
 * @param chain their names, from the finest
 * @param source where the hierarchy came from
 * @param levels those with few enough values, from the finest
 */
record Attribute(List<String> chain, String source, List<Facet> levels) {}
