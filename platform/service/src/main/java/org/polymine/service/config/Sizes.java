package org.polymine.service.config;

import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Amounts of bytes as administrators write them, in steps of 1,024. */
public final class Sizes {
    public static final String PERMITTED = "a size such as 500m, 20g or 1t";

    private static final Pattern SIZE = Pattern.compile("([0-9]{1,6}(?:\\.[0-9]{1,3})?)\\s*([kmgt])(?:i?b)?");
    private static final String UNITS = "kmgt";

    private Sizes() {}

    /** Empty for a text that is no size. A bare number is none, since its unit would be a guess. */
    public static OptionalLong parse(String text) {
        Matcher size = SIZE.matcher(text.strip().toLowerCase(Locale.ROOT));
        return size.matches()
                ? OptionalLong.of(Math.round(Double.parseDouble(size.group(1)) * unit(UNITS.indexOf(size.group(2)))))
                : OptionalLong.empty();
    }

    /** Such as "1.5 GB", which {@link #parse} reads. */
    public static String spell(long bytes) {
        int step = 0;
        while (step < UNITS.length() - 1 && bytes >= unit(step + 1)) {
            step++;
        }
        return String.format(Locale.ROOT, "%.1f %SB", (double) bytes / unit(step), UNITS.substring(step, step + 1))
                .replace(".0 ", " ");
    }

    private static long unit(int step) {
        return 1L << (10 * (step + 1));
    }
}
