package org.polymine.engine.method;

import org.polymine.api.Algorithm;

/** The algorithms that a run may call. */
@FunctionalInterface
public interface Library {
    /** Refuses an id that it does not hold. */
    Algorithm<?> algorithm(String id);
}
