package org.polymine.api;

import java.util.List;

/**
 * Rules as counts of baskets, from which the platform derives support, confidence, lift and the other measures.
 *
 * @param counts rows of {@link #schema}, whose first count is of the baskets that hold both sides; the codes
 *     of a side may come in any order
 */
public record AssociationRules(long baskets, Dataset counts) implements Knowledge {
    /** The two sides, then the counts of the baskets that hold both, the left and the right. */
    public static Schema schema(List<String> items) {
        return Schema.of(
                Field.items("antecedent", items),
                Field.items("consequent", items),
                Field.of("count", FieldType.WHOLE),
                Field.of("antecedent_count", FieldType.WHOLE),
                Field.of("consequent_count", FieldType.WHOLE));
    }
}
