package org.polymine.kernels.series;

import java.util.List;
import org.polymine.api.RefusedException;
import org.polymine.kernels.words.Phrases;

/** Values at evenly spaced times, from the first that is known to the last. A gap is NaN. */
public final class Series {
    static final int MAX_LENGTH = 2_000_000;

    private final List<String> key;
    private final String name;
    private final Cadence cadence;
    private final double[] times;
    private final double[] values;

    Series(List<String> key, String name, Cadence cadence, double[] times, double[] values) {
        this.key = key;
        this.name = name;
        this.cadence = cadence;
        this.times = times;
        this.values = values;
    }

    List<String> key() {
        return key;
    }

    public String name() {
        return name;
    }

    public Cadence cadence() {
        return cadence;
    }

    public int length() {
        return values.length;
    }

    /** Not to be changed. */
    public double[] values() {
        return values;
    }

    /** NaN beyond the end too. */
    public double value(int position) {
        return position < values.length ? values[position] : Double.NaN;
    }

    /** The position may lie beyond the end. */
    public double time(int position) {
        int last = times.length - 1;
        return position <= last ? times[position] : cadence.after(times[last], position - last);
    }

    public String spell(int position) {
        return Phrases.quantity(cadence.type(), time(position));
    }

    /** Refuses a series with fewer known values. */
    public void require(int count, String purpose) {
        int known = Values.known(values).length;
        if (known < count) {
            throw new RefusedException(
                    "It has " + Phrases.count(known, "value") + ", and " + purpose + " needs at least " + count + ".");
        }
    }
}
