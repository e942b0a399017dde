package org.polymine.engine.rules;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Param;
import org.polymine.api.RefusedException;
import org.polymine.engine.method.ParameterRecords;

/** The parameters that the platform adds to every method of association. */
public record RuleSettings(
        @Param(
                help =
                        "How corrected_p allows for the size of the search: so that any false finding is unlikely (holm), so"
                                + " that few of the findings are false (fdr), or by testing on baskets that the search never saw (holdout).",
                defaultValue = "holm")
        Correction correction,

        @Param(
                help = "Which rules to keep: all, the significant ones, or those that also have no mark, such as"
                        + " redundant or mirrored (sound).",
                defaultValue = "all")
        Keep keep,

        @Param(
                help = "The greatest corrected_p of a significant rule.",
                defaultValue = "0.01",
                range = "(0, 1)",
                advanced = true)
        double significance,

        @Param(
                help = "With correction=holdout, the share of the baskets to hold out.",
                defaultValue = DEFAULT_HOLDOUT,
                range = "(0, 1)",
                advanced = true)
        double holdout,

        @Param(
                help =
                        "With values, a table with no item column is an ordinary one, of column=value items, even where it"
                                + " looks like flags or like (transaction, item) pairs.",
                defaultValue = "auto",
                advanced = true)
        Items items,

        @Param(
                help = "For an ordinary table, into how many bins of about equal size a column of numbers is cut.",
                defaultValue = "5",
                range = "[2, 1000]",
                advanced = true)
        int bins,

        @Param(
                help = "With a hierarchy, which of its columns to mine, with commas between; otherwise all of them.",
                advanced = true)
        @Nullable
        String levels) {

    static final String DEFAULT_HOLDOUT = "0.3";

    /** How p-values allow for the search. */
    public enum Correction {
        HOLM,
        FDR,
        HOLDOUT
    }

    /** Which rules a result has. */
    public enum Keep {
        ALL,
        SIGNIFICANT,
        SOUND
    }

    /** How a table with no item column is read. */
    public enum Items {
        AUTO,
        VALUES
    }

    /** From a method's values, once they are resolved. */
    public static RuleSettings of(Map<String, String> values) {
        RuleSettings settings = ParameterRecords.bind(RuleSettings.class, "a pattern miner", values);
        if ("false".equals(values.get("rules"))
                && (settings.correction == Correction.HOLDOUT || settings.keep != Keep.ALL)) {
            throw new RefusedException(
                    "keep and correction=holdout are about rules, and rules is false. Leave them out.");
        }
        if (settings.correction != Correction.HOLDOUT && settings.holdout != Double.parseDouble(DEFAULT_HOLDOUT)) {
            throw new RefusedException("Baskets are held out only with correction=holdout. Set that too.");
        }
        return settings;
    }

    public boolean asValues() {
        return items == Items.VALUES;
    }

    public void requireHierarchy(boolean given) {
        if (levels != null && !given) {
            throw new RefusedException("The parameter levels picks columns of a hierarchy, and none was given.");
        }
    }
}
