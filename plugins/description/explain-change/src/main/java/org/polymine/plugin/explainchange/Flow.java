package org.polymine.plugin.explainchange;

import java.math.BigDecimal;
import java.math.MathContext;

/** A set of rows in both periods. */
record Flow(Side before, Side after) {
    /** Units are rows, unless a column counts them. */
    record Side(long rows, double units, double sum) {
        /** 0 where there are no units. */
        double rate() {
            return units == 0 ? 0 : sum / units;
        }

        /** Missing for the average of nothing. */
        double value(boolean average) {
            return !average ? sum : units == 0 ? Double.NaN : tidy(rate());
        }
    }

    /** The three causes of a change, at the earlier rates. Of an average, volume is none. */
    record Split(double volume, double mix, double rate) {
        Split plus(Split other) {
            return new Split(volume + other.volume, mix + other.mix, rate + other.rate);
        }
    }

    /** Rounded as a cube rounds, since a sum's last digits depend on the order of its terms. */
    static double tidy(double value) {
        return value == Math.rint(value) || !Double.isFinite(value)
                ? value
                : new BigDecimal(value).round(new MathContext(15)).doubleValue();
    }

    boolean isNew() {
        return before.rows() == 0;
    }

    boolean isGone() {
        return after.rows() == 0;
    }

    /** Its part of the whole's change. For an average, that is how far it pulls the whole from the earlier average, less how far it did. */
    double contribution(Flow whole, boolean average) {
        if (!average) {
            return BigDecimal.valueOf(after.sum())
                    .subtract(BigDecimal.valueOf(before.sum()))
                    .doubleValue();
        }
        double base = whole.before.rate();
        return (after.sum() - after.units() * base) / whole.after.units()
                - (before.sum() - before.units() * base) / whole.before.units();
    }

    /** What is new has no earlier rate, and counts as mix. */
    Split split(Flow whole, boolean average) {
        double rate = before.units() == 0 ? after.rate() : before.rate();
        double atOldShare =
                whole.before.units() == 0 ? after.units() : before.units() / whole.before.units() * whole.after.units();
        double volume = average ? 0 : (atOldShare - before.units()) * rate;
        double mix =
                (after.units() - atOldShare) * (average ? (rate - whole.before.rate()) / whole.after.units() : rate);
        return new Split(volume, mix, contribution(whole, average) - volume - mix);
    }
}
