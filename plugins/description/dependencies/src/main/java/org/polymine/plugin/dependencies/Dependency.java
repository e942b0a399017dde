package org.polymine.plugin.dependencies;

import org.polymine.kernels.description.Blocks;
import org.polymine.kernels.description.Prose;
import org.polymine.kernels.words.Phrases;

/**
 * A link from the column that predicts to the one that is predicted, which is no claim of cause.
 *
 * @param evidence corrected for the search
 * @param via the column that accounts for it, or empty for a direct one
 */
record Dependency(
        String from, String to, Kind kind, double strength, Blocks.Determination forward, double evidence, String via) {
    enum Kind {
        EQUIVALENT,
        FUNCTIONAL,
        NEARLY_FUNCTIONAL,
        PROBABILISTIC
    }

    Dependency through(String column) {
        return new Dependency(from, to, kind, strength, forward, evidence, column);
    }

    String sentence() {
        return switch (kind) {
            case EQUIVALENT -> from + " and " + to + " determine each other: they say the same thing.";
            case FUNCTIONAL -> from + " determines " + to + ", in all " + Phrases.count(forward.rows(), "row") + ".";
            case NEARLY_FUNCTIONAL ->
                from + " determines " + to + ", but for " + Prose.amount(forward.exceptions()) + " of "
                        + Phrases.count(forward.rows(), "row") + ", which may be errors.";
            case PROBABILISTIC ->
                to + " depends " + (strength >= 0.5 ? "strongly" : strength >= 0.25 ? "moderately" : "weakly") + " on "
                        + from + " (strength " + Prose.digits(strength, 2) + ").";
        };
    }
}
