package org.polymine.engine.method;

import org.polymine.api.Algorithm;

/** The algorithms that a run may call. */
@FunctionalInterface
public interface Library {
    /** Takes a {@linkplain PluginRef reference} as a recipe spells it, and refuses one that it does not hold. */
    Algorithm<?> algorithm(String reference);
}
