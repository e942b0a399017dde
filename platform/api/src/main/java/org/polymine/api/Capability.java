package org.polymine.api;

/** What a method can take. The platform keeps anything else away from it, and tells the user so. */
public enum Capability {
    /** Inputs whose type {@linkplain FieldType#isQuantity is a quantity}. Their values are never infinite. */
    NUMERIC_INPUTS,
    /** Inputs of categories. Free text arrives as categories too. */
    NOMINAL_INPUTS,
    /** Missing values among the inputs. */
    MISSING_VALUES,
    /** A column with the weight role, which {@link Table#weights} reads. Weights are finite and above zero. */
    WEIGHTS,
    /**
     * For a preparation: it is also given the target, if there is one. That is never missing, and is nominal or
     * {@link FieldType#NUMERIC} as the method after it needs.
     *
     * @since 0.3
     */
    TARGET
}
