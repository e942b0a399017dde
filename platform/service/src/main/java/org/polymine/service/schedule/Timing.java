package org.polymine.service.schedule;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;

/**
 * When a schedule is due. Exactly one way is given. Times are those of the schedule's zone.
 *
 * @param once a date and time, such as {@code 2027-03-01 06:00}
 * @param every such as {@code 15m}, {@code 6h}, {@code 1d} or {@code 2w}
 * @param start with {@code every}, the date and time from which it counts
 * @param cron five fields
 * @param monthEnd a time on the last day of each month, such as {@code 18:00}
 * @param newVersionOf a table
 */
public record Timing(
        @Nullable String once,
        @Nullable String every,
        @Nullable String start,
        @Nullable String cron,
        @Nullable String monthEnd,
        @Nullable String newVersionOf) {
    static final Timing NONE = new Timing(null, null, null, null, null, null);

    public enum Kind {
        ONCE,
        EVERY,
        CRON,
        MONTH_END,
        NEW_VERSION
    }

    public static Timing of(Kind kind, String value) {
        return new Timing(
                kind == Kind.ONCE ? value : null,
                kind == Kind.EVERY ? value : null,
                null,
                kind == Kind.CRON ? value : null,
                kind == Kind.MONTH_END ? value : null,
                kind == Kind.NEW_VERSION ? value : null);
    }

    public Timing from(@Nullable String first) {
        return new Timing(once, every, first, cron, monthEnd, newVersionOf);
    }

    /** Refuses a timing that gives no way, or several. */
    public Kind kind() {
        List<Kind> given =
                Stream.of(Kind.values()).filter(kind -> valueOf(kind) != null).toList();
        if (given.size() != 1) {
            throw new RefusedException(
                    "Say in exactly one way when the schedule is due: once, at an interval, by cron, at each month's end, or at a table's new version.");
        } else if (start != null && every == null) {
            throw new RefusedException("Only an interval has a start.");
        }
        return given.get(0);
    }

    public String value() {
        return requireNonNull(valueOf(kind())).strip();
    }

    private @Nullable String valueOf(Kind kind) {
        return switch (kind) {
            case ONCE -> once;
            case EVERY -> every;
            case CRON -> cron;
            case MONTH_END -> monthEnd;
            case NEW_VERSION -> newVersionOf;
        };
    }
}
