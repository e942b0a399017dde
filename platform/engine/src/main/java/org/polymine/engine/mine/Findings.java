package org.polymine.engine.mine;

import java.util.function.Consumer;
import org.polymine.engine.result.Presentation;

/** A fit, and whatever the platform has to show of it beyond the method's own parts. */
public interface Findings {
    Fit fit();

    /** Adds the parts and figures that come first. */
    default void present(Presentation presentation, Consumer<String> warn) {}
}
