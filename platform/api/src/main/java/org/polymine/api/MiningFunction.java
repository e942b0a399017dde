package org.polymine.api;

import java.util.Locale;

/** The kind of question that a method answers, which fixes the input that it is given and what it must return. */
public enum MiningFunction {
    /**
     * Is given one {@link FieldType#ITEMS} column with a row for each basket. Its labels are in alphabetical order and
     * each row's codes ascend. Returns {@link Itemsets}, {@link AssociationRules} or both.
     */
    ASSOCIATION,
    /**
     * Is given input columns, perhaps none, and one nominal column with the target role, which is never missing.
     * Returns one {@link Tree} or {@link Opaque} model that predicts it.
     */
    CLASSIFICATION,
    /** Is given at least one input column. Returns one model of {@link Clusters}. */
    CLUSTERING,
    /** Is given input columns. Returns one {@link Transform}. */
    PREPARATION;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
