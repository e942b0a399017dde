package org.polymine.kernels.patterns;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Param;
import org.polymine.api.RefusedException;

/** The parameters of every itemset miner, so that one can stand in for another. */
public record PatternParams(
        @Param(
                help = "The least share of the baskets that must hold an itemset.",
                defaultValue = "0.01",
                range = "(0, 1]")
        BigDecimal minSupport,

        @Param(
                help = "The least number of baskets that must hold an itemset.",
                range = "[1, )",
                insteadOf = "min-support")
        @Nullable
        Long minCount,

        @Param(
                help = "Of the baskets with a rule's left side, the least share that must hold its right side too.",
                defaultValue = "0.5",
                range = "[0, 1]")
        BigDecimal minConfidence,

        @Param(help = "The most items in an itemset, or on both sides of a rule together.", range = "[1, )") @Nullable
        Integer maxLength,

        @Param(help = "The most items on a rule's right side.", range = "[1, )") @Nullable
        Integer maxConsequent,

        @Param(
                help = "Which itemsets to report and make rules from: all frequent ones, those with no superset of the"
                        + " same count (closed), or those with no frequent superset (maximal).",
                defaultValue = "frequent")
        Kind kind,

        @Param(help = "Whether to make rules as well as itemsets.", defaultValue = "true")
        boolean rules,

        @Param(
                help = "Report only this many of the best rules, or without rules the commonest itemsets. It needs no"
                        + " threshold, but min-count can set one.",
                range = "[1, 1000000]",
                insteadOf = "min-support")
        @Nullable
        Integer top,

        @Param(help = "What makes a rule one of the best, with top.", defaultValue = "support")
        Measure by,

        @Param(
                help =
                        "Items of which each itemset and rule must have at least one. Put commas between them; class=* means"
                                + " all that start with class=.")
        @Nullable
        String require,

        @Param(help = "Items of which a rule's left side must have at least one.", advanced = true) @Nullable
        String requireLeft,

        @Param(help = "Items of which a rule's right side must have at least one.") @Nullable
        String requireRight,

        @Param(help = "Items to leave out, as if no basket held them.") @Nullable
        String bar,

        @Param(help = "Items to keep off a rule's left side.", advanced = true) @Nullable
        String barLeft,

        @Param(help = "Items to keep off a rule's right side.", advanced = true) @Nullable
        String barRight,

        @Param(
                help = "The most itemsets and rules, taken together. A run that finds more fails.",
                defaultValue = "20000000",
                range = "[1, )",
                advanced = true)
        long maxResults) {

    public PatternParams {
        if (by != Measure.SUPPORT && (top == null || !rules)) {
            throw new RefusedException(
                    "The parameter by ranks the top rules. Set top and rules=true, or leave by out.");
        }
        if (top != null && kind == Kind.MAXIMAL && minCount == null) {
            throw new RefusedException(
                    "Which itemsets are maximal depends on a threshold. With top, set min-count or another kind.");
        }
    }

    /** What the top rules are ranked by. */
    public enum Measure {
        SUPPORT,
        LIFT,
        LEVERAGE
    }

    /** Which frequent itemsets are reported. */
    public enum Kind {
        FREQUENT,
        CLOSED,
        MAXIMAL
    }
}
