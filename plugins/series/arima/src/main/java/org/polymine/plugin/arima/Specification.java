package org.polymine.plugin.arima;

/** A model's form. Its free parameters are the terms in the order ar, ma, seasonal ar, seasonal ma, and then any constant. */
record Specification(Orders plain, Orders seasonal, int period, boolean constant) {
    int parameters() {
        return plain.terms() + seasonal.terms() + (constant ? 1 : 0);
    }

    int differences() {
        return plain.differences() + seasonal.differences();
    }

    /** How many values the differences use up. */
    int lost() {
        return plain.differences() + period * seasonal.differences();
    }

    String describe() {
        return "ARIMA" + plain.describe() + (seasonal.equals(Orders.NONE) ? "" : seasonal.describe() + period)
                + (!constant ? "" : differences() == 0 ? " with a mean" : " with drift");
    }
}
