package org.polymine.plugin.prefixspan;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Param;

/** Named as those of the itemset miners are. Lengths of time are text, since they may have a unit. */
public record SequenceParams(
        @Param(
                help = "The least share of the sequences that must hold a pattern.",
                defaultValue = "0.01",
                range = "(0, 1]")
        BigDecimal minSupport,

        @Param(
                help = "The least number of sequences that must hold a pattern.",
                range = "[1, )",
                insteadOf = "min-support")
        @Nullable
        Long minCount,

        @Param(
                help = "Of the sequences with a rule's first part, the least share that must go on to its second.",
                defaultValue = "0.5",
                range = "[0, 1]")
        BigDecimal minConfidence,

        @Param(help = "The most items in a pattern, or in both parts of a rule together.", range = "[1, )") @Nullable
        Integer maxLength,

        @Param(
                help =
                        "The least time from one step of a pattern to the next: a number, or for dates and timestamps such as 30min, 2h or 7d.")
        @Nullable
        String minGap,

        @Param(help = "The most time from one step of a pattern to the next, such as 1, 30min or 7d.") @Nullable
        String maxGap,

        @Param(help = "The most time from the first step of a pattern to its last, such as 10, 2h or 30d.") @Nullable
        String window,

        @Param(
                help =
                        "Which patterns to report and make rules from: all frequent ones, those in no longer pattern of the same count (closed), or those in no longer frequent pattern (maximal).",
                defaultValue = "frequent")
        Kind kind,

        @Param(help = "Whether to make rules as well as patterns.", defaultValue = "true")
        boolean rules,

        @Param(
                help = "The most patterns and rules, taken together. A run that finds more fails.",
                defaultValue = "20000000",
                range = "[1, )",
                advanced = true)
        long maxResults) {
    /** Which frequent patterns are reported. */
    public enum Kind {
        FREQUENT,
        CLOSED,
        MAXIMAL
    }
}
