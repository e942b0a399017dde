package org.polymine.plugin.prefixspan;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;

/** The limits on time, in the units that the time column counts in. Each is inclusive, and null where there is none. */
record TimeLimits(
        @Nullable BigDecimal minGap,
        @Nullable BigDecimal maxGap,
        @Nullable BigDecimal window) {
    private static final Pattern LENGTH =
            Pattern.compile("([0-9]{0,30}\\.?[0-9]{1,30}(?:e[+-]?[0-9]{1,3})?) *([a-z]*)");
    private static final Map<String, Duration> UNITS = Map.of(
            "ms|milliseconds?", Duration.ofMillis(1),
            "s|secs?|seconds?", Duration.ofSeconds(1),
            "mins?|minutes?", Duration.ofMinutes(1),
            "h|hrs?|hours?", Duration.ofHours(1),
            "d|days?", Duration.ofDays(1),
            "w|weeks?", Duration.ofDays(7));

    static TimeLimits of(SequenceParams params, FieldType time) {
        BigDecimal minGap = parse("min-gap", params.minGap(), time);
        BigDecimal maxGap = parse("max-gap", params.maxGap(), time);
        BigDecimal window = parse("window", params.window(), time);
        if (minGap != null && Stream.of(maxGap, window).anyMatch(most -> most != null && most.compareTo(minGap) < 0)) {
            throw new RefusedException(
                    "min-gap is more than max-gap or window, so no step could follow another. Lower it.");
        }
        return new TimeLimits(minGap, maxGap, window);
    }

    boolean any() {
        return minGap != null || maxGap != null || window != null;
    }

    private static @Nullable BigDecimal parse(String name, @Nullable String text, FieldType time) {
        if (text == null || text.isBlank()) {
            return null;
        }
        boolean calendar = time == FieldType.DATE || time == FieldType.TIMESTAMP;
        Matcher length = LENGTH.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (length.matches()) {
            BigDecimal number = new BigDecimal(length.group(1));
            String unit = length.group(2);
            if (unit.isEmpty() && (time != FieldType.TIMESTAMP || number.signum() == 0)) {
                return number;
            }
            for (Map.Entry<String, Duration> known : UNITS.entrySet()) {
                if (calendar && unit.matches(known.getKey())) {
                    Duration tick = time == FieldType.DATE ? Duration.ofDays(1) : ChronoUnit.MICROS.getDuration();
                    return number.multiply(BigDecimal.valueOf(known.getValue().toNanos()))
                            .divide(BigDecimal.valueOf(tick.toNanos()), MathContext.DECIMAL128);
                }
            }
        }
        throw new RefusedException(name + " must be "
                + (calendar
                        ? "a length of time in ms, s, min, h, d or w, such as 30min, 2h or 7d, since the times are "
                                + time.id() + "s"
                        : "a number from 0 with no unit, since the times are plain numbers")
                + ", but is '" + text + "'.");
    }
}
