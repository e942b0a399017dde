package org.polymine.kernels.series;

import org.polymine.api.Column;
import org.polymine.api.FieldType;
import org.polymine.kernels.words.Phrases;

/**
 * Something amiss in one series.
 *
 * @param from the first time that it concerns, or NaN
 * @param count how many steps, or rows
 */
record Problem(String series, Kind kind, double from, double to, long count, String detail) {
    enum Kind {
        GAP,
        REPEAT,
        NO_TIME,
        LEFT_OUT
    }

    static Problem leftOut(String series, String why) {
        return new Problem(series, Kind.LEFT_OUT, Double.NaN, Double.NaN, Column.Whole.MISSING, why);
    }

    String times(FieldType type) {
        return Phrases.quantity(type, from) + (to > from ? " to " + Phrases.quantity(type, to) : "");
    }
}
