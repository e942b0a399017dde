package org.polymine.plugin.explainchange;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;

/** A run of days, with both its ends. */
record Span(LocalDate start, LocalDate end) {
    private static final Pattern RANGE = Pattern.compile("(?i)\\s*(?:\\.{2,}|…|–|\\s(?:to|-)\\s)\\s*");
    private static final Pattern NUMBERS = Pattern.compile("([0-9]{4})(?:[-/.]([0-9]{1,2})(?:[-/.]([0-9]{1,2}))?)?");
    private static final Pattern QUARTER = Pattern.compile("(?i)([0-9]{4})[-/ ]?Q([1-4])");
    private static final DateTimeFormatter NAMED_MONTH = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("[MMMM][MMM][ ][-]uuuu")
            .toFormatter(Locale.ENGLISH);

    /** The year, quarter or month that holds a day. */
    static Span around(LocalDate day, int months) {
        LocalDate start = LocalDate.of(day.getYear(), (day.getMonthValue() - 1) / months * months + 1, 1);
        return new Span(start, start.plusMonths(months).minusDays(1));
    }

    static Span parse(String typed) {
        try {
            List<Span> ends = Stream.of(RANGE.split(typed, 2)).map(Span::single).toList();
            Span span = new Span(ends.get(0).start, ends.get(ends.size() - 1).end);
            if (span.days() < 1) {
                throw new RefusedException("The period '" + typed + "' ends before it starts.");
            }
            return span;
        } catch (DateTimeException unfit) {
            throw new RefusedException("'" + typed
                    + "' is not a period. Write it as 2024, 2024-Q1, 2024-03, 2024-03-15 or 2024-03-01..2024-03-15.");
        }
    }

    private static Span single(String typed) {
        Matcher quarter = QUARTER.matcher(typed.replaceFirst("(?i)^(Q[1-4])[-/ ]?(.*)", "$2$1"));
        Matcher numbers = NUMBERS.matcher(typed);
        if (quarter.matches()) {
            return around(
                    LocalDate.of(Integer.parseInt(quarter.group(1)), 3 * Integer.parseInt(quarter.group(2)), 1), 3);
        } else if (!numbers.matches()) {
            return around(YearMonth.parse(typed, NAMED_MONTH).atDay(1), 1);
        }
        LocalDate day = LocalDate.of(
                Integer.parseInt(numbers.group(1)),
                Integer.parseInt(requireNonNullElse(numbers.group(2), "1")),
                Integer.parseInt(requireNonNullElse(numbers.group(3), "1")));
        return numbers.group(3) != null ? new Span(day, day) : around(day, numbers.group(2) == null ? 12 : 1);
    }

    long days() {
        return end.toEpochDay() - start.toEpochDay() + 1;
    }

    boolean holds(long epochDay) {
        return epochDay >= start.toEpochDay() && epochDay <= end.toEpochDay();
    }

    /** The next period of the same kind, or with -1 the one before. */
    Span shifted(int steps) {
        LocalDate next = end.plusDays(1);
        if (start.getDayOfMonth() > 1 || next.getDayOfMonth() > 1) {
            return new Span(start.plusDays(steps * days()), end.plusDays(steps * days()));
        }
        long months = steps * ChronoUnit.MONTHS.between(start, next);
        return new Span(start.plusMonths(months), next.plusMonths(months).minusDays(1));
    }

    String label() {
        if (equals(around(start, 12))) {
            return Integer.toString(start.getYear());
        } else if (equals(around(start, 3))) {
            return start.getYear() + "-Q" + (start.getMonthValue() + 2) / 3;
        } else if (equals(around(start, 1))) {
            return YearMonth.from(start).toString();
        }
        return days() == 1 ? start.toString() : start + ".." + end;
    }
}
