package org.polymine.kernels.patterns;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Param;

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
                help = "The most frequent itemsets and rules, taken together. A run that finds more fails.",
                defaultValue = "20000000",
                range = "[1, )",
                advanced = true)
        long maxResults) {

    /** Which frequent itemsets are reported. */
    public enum Kind {
        FREQUENT,
        CLOSED,
        MAXIMAL
    }
}
