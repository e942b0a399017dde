package org.polymine.service.internal.schedule;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.polymine.api.RefusedException;

/** A length of time as users type it, such as {@code 15m} or {@code 2 days}. */
public record Span(int amount, ChronoUnit unit) {
    private static final Pattern TYPED =
            Pattern.compile("([1-9][0-9]{0,4}) *(s|secs?|seconds?|m|mins?|minutes?|h|hours?|d|days?|w|weeks?)");

    /** {@code what} begins the refusal. */
    public static Span parse(String what, String text) {
        // A capital M alone could as well mean months.
        Matcher typed =
                TYPED.matcher(text.strip().endsWith("M") ? "" : text.strip().toLowerCase(Locale.ROOT));
        if (!typed.matches()) {
            throw new RefusedException(what
                    + " must be a whole number of minutes, hours, days or weeks, such as 15m, 6h, 1d or 2w, but is '"
                    + text + "'.");
        }
        return new Span(
                Integer.parseInt(typed.group(1)),
                switch (typed.group(2).charAt(0)) {
                    case 's' -> ChronoUnit.SECONDS;
                    case 'm' -> ChronoUnit.MINUTES;
                    case 'h' -> ChronoUnit.HOURS;
                    case 'd' -> ChronoUnit.DAYS;
                    default -> ChronoUnit.WEEKS;
                });
    }

    /** With 24 hours to a day. */
    public Duration duration() {
        return unit.getDuration().multipliedBy(amount);
    }
}
