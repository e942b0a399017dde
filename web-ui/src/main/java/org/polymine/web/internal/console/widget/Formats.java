package org.polymine.web.internal.console.widget;

import static org.polymine.web.internal.Words.plural;
import static org.polymine.web.internal.Words.tr;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Numbers and names as people read them, the same on every machine. */
public final class Formats {
    private static final MathContext FOUR_DIGITS = new MathContext(4, RoundingMode.HALF_UP);

    private static final Map<String, String> FIGURES = Map.of(
            "r_squared",
            "R²",
            "compute_seconds",
            "Computed in",
            "davies_bouldin",
            "Davies–Bouldin",
            "calinski_harabasz",
            "Calinski–Harabasz",
            "adjusted_rand",
            "Adjusted Rand",
            "normalized_mutual_information",
            "NMI",
            "k",
            "k");

    private static final Pattern ACRONYM = Pattern.compile("(?i)\\b(auc|rmse|mae|aic|bic|ndcg|mape|mase|acf|pacf)\\b");

    private Formats() {}

    public static String count(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Such as "1 row" or "1,200 rows". The noun is English, and the result is in the reader's language. */
    public static String count(long value, String noun) {
        return plural(value, "{0} " + noun, "{0} " + noun + "s");
    }

    /** Four significant digits, or all whole ones. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return nonFinite(value);
        }
        double size = Math.abs(value);
        if (size >= 1e15 || (size > 0 && size < 1e-5)) {
            return String.format(Locale.ROOT, "%.3e", value);
        }
        return size >= 1000
                ? count(Math.round(value))
                : BigDecimal.valueOf(value)
                        .round(FOUR_DIGITS)
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** With two decimals, so that a column of them lines up. */
    public static String ratio(double value) {
        return Double.isFinite(value) ? String.format(Locale.ROOT, "%,.2f", value) : nonFinite(value);
    }

    /** Only a share of exactly 0 or 1 is shown as none or all. */
    public static String percent(double share) {
        if (!Double.isFinite(share)) {
            return nonFinite(share);
        }
        if (share == 0 || share == 1) {
            return Math.round(share * 100) + "%";
        }
        if (share >= 0.9995 && share < 1) {
            return ">99.9%";
        }
        if (share > 0 && share < 0.01) {
            return BigDecimal.valueOf(share)
                            .movePointRight(2)
                            .round(new MathContext(2))
                            .toPlainString() + "%";
        }
        return String.format(Locale.ROOT, "%.1f%%", share * 100);
    }

    private static String nonFinite(double value) {
        if (Double.isNaN(value)) {
            return tr("undefined");
        }
        return value > 0 ? "∞" : "−∞";
    }

    public static String seconds(double seconds) {
        if (seconds < 0.9995) {
            return tr("{0} ms", seconds < 0.001 ? "<1" : Long.toString(Math.round(seconds * 1000)));
        }
        if (seconds < 59.95) {
            return tr("{0} s", String.format(Locale.ROOT, "%.1f", seconds));
        }
        Duration time = Duration.ofSeconds(Math.round(seconds));
        return time.toHours() == 0
                ? tr("{0} min {1} s", time.toMinutes(), time.toSecondsPart())
                : tr("{0} h {1} min", time.toHours(), time.toMinutesPart());
    }

    public static String bytes(long bytes) {
        if (bytes < 1_000) {
            return Formats.count(bytes, "byte");
        }
        return bytes < 1_000_000
                ? String.format(Locale.ROOT, "%.1f kB", bytes / 1e3)
                : String.format(Locale.ROOT, "%,.1f MB", bytes / 1e6);
    }

    /** The label of a figure in a result's summary. */
    public static String figure(String name) {
        return Terms.translated(FIGURES.getOrDefault(
                name,
                ACRONYM.matcher(label(name)).replaceAll(word -> word.group().toUpperCase(Locale.ROOT))));
    }

    /** Turns an identifier such as {@code training_accuracy} into a label, and translates nothing; see {@link Terms}. */
    public static String label(String identifier) {
        String words = identifier.replace('_', ' ').replace('-', ' ');
        return words.isEmpty() ? words : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    /** At most so many characters, of which the last is an ellipsis where any were cut. */
    public static String shortened(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
    }
}
