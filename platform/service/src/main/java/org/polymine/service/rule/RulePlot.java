package org.polymine.service.rule;

import java.util.List;
import org.polymine.service.result.Condition;

/**
 * Rules counted by support and confidence, in a grid of {@link #ACROSS} by {@link #UP} equal cells that just covers them.
 *
 * @param logarithmic whether the cells are equally wide in the logarithm of support
 * @param cells only those that have rules
 */
public record RulePlot(Region extent, boolean logarithmic, List<Cell> cells) {

    public static final int ACROSS = 48;
    public static final int UP = 36;

    /** Inclusive bounds. */
    public record Region(double minSupport, double maxSupport, double minConfidence, double maxConfidence) {

        /** The least region that holds both. */
        public Region with(Region other) {
            return new Region(
                    Math.min(minSupport, other.minSupport),
                    Math.max(maxSupport, other.maxSupport),
                    Math.min(minConfidence, other.minConfidence),
                    Math.max(maxConfidence, other.maxConfidence));
        }

        public List<Condition> conditions() {
            return List.of(
                    new Condition.AtLeast("support", minSupport),
                    new Condition.AtMost("support", maxSupport),
                    new Condition.AtLeast("confidence", minConfidence),
                    new Condition.AtMost("confidence", maxConfidence));
        }
    }

    /** Its region holds its rules and no others, and its lift is their mean. */
    public record Cell(int column, int row, long rules, double lift, Region region) {}
}
