package org.polymine.kernels.description;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import org.polymine.api.FieldType;
import org.polymine.kernels.words.Phrases;

/** Numbers and lists as a sentence has them, the same in every locale. */
public final class Prose {
    private Prose() {}

    /** With all its whole digits, and at least four in all. */
    public static String amount(double value) {
        double size = Math.abs(value);
        if (!Double.isFinite(value) || size >= 1e15 || (size > 0 && size < 1e-6)) {
            return String.format(Locale.ROOT, "%.3e", value);
        }
        return size >= 1000 ? String.format(Locale.ROOT, "%,.0f", value) : digits(value, 4);
    }

    /** A value of a column, which may be a date. */
    public static String value(FieldType type, double value) {
        return type == FieldType.DATE || type == FieldType.TIMESTAMP ? Phrases.quantity(type, value) : amount(value);
    }

    public static String digits(double value, int count) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(count))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Only none is 0%, and only all is 100%. */
    public static String percent(double share) {
        double percent = 100 * share;
        if (percent > 99.5 && percent < 100 - 1e-9) {
            return BigDecimal.valueOf(percent).setScale(1, RoundingMode.DOWN) + "%";
        }
        return (Math.abs(percent) >= 10 ? amount(Math.rint(percent)) : digits(percent, Math.abs(percent) < 0.1 ? 1 : 2))
                + "%";
    }

    /** Such as "a, b and c". */
    public static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }
}
