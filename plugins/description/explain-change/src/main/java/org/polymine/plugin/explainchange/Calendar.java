package org.polymine.plugin.explainchange;

import java.time.LocalDate;
import java.time.Period;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;

/** The dates of all rows, with or without a value. They show how often data comes, and which periods it covers. */
final class Calendar {
    private static final long MICROS_A_DAY = 86_400_000_000L;
    private static final int SHORTEST_MONTH = 28;
    private static final int WEEK = 7;

    /** Lengths as close as 91 days and 92 are not worth a sentence. */
    private static final double EQUAL_ENOUGH = 0.02;

    private final String column;
    private final long[] days;
    private final long[] dates;
    private final LocalDate first;
    private final LocalDate last;

    /** The longest wait for the next date that is no sign of an end, such as a weekend. */
    private final Period step;

    /** "day", unless each date stands for a week or more. */
    private final String unit;

    Calendar(Table table, Field field) {
        column = field.name();
        long scale = field.type() == FieldType.DATE ? 1 : MICROS_A_DAY;
        days = Arrays.stream(((Column.Whole) table.column(column)).toArray())
                .map(time -> time == Column.Whole.MISSING ? time : Math.floorDiv(time, scale))
                .toArray();
        dates = Arrays.stream(days)
                .filter(day -> day != Column.Whole.MISSING)
                .distinct()
                .sorted()
                .toArray();
        if (dates.length < 2) {
            throw new RefusedException(
                    "'" + column + "' has fewer than two different days, so there are no periods to compare.");
        }
        first = LocalDate.ofEpochDay(dates[0]);
        last = LocalDate.ofEpochDay(dates[dates.length - 1]);
        long[] gaps = IntStream.range(1, dates.length)
                .mapToLong(index -> dates[index] - dates[index - 1])
                .sorted()
                .toArray();
        if (gaps[0] >= SHORTEST_MONTH) {
            int months = (int) Math.round(gaps[0] / 30.4);
            step = Period.ofMonths(months);
            unit = months == 1 ? "month" : months == 3 ? "quarter" : "date";
        } else if (Arrays.stream(gaps).allMatch(gap -> gap % WEEK == 0)) {
            step = Period.ofDays((int) gaps[0]);
            unit = gaps[0] == WEEK ? "week" : "date";
        } else {
            step = Period.ofDays((int) gaps[gaps.length * 9 / 10]);
            unit = "day";
        }
    }

    Periods periods(Optional<String> typedBefore, Optional<String> typedAfter, Consumer<String> note) {
        Optional<Span> earlier = typedBefore.map(Span::parse);
        Optional<Span> later = typedAfter.map(Span::parse);
        if (earlier.isPresent() || later.isPresent()) {
            return between(
                    earlier.orElseGet(() -> later.orElseThrow().shifted(-1)),
                    later.orElseGet(() -> earlier.orElseThrow().shifted(1)));
        }
        List<Span> latest = latest();
        note.accept("'" + column + "' runs from " + first + " to " + last + ", and "
                + latest.get(1).label() + " is compared with " + latest.get(0).label()
                + ". The parameters before and after choose other periods.");
        return between(latest.get(0), latest.get(1));
    }

    /** The last two complete years, or else quarters or months; failing those, the last two months, weeks or days. */
    private List<Span> latest() {
        Span week = new Span(last.minusDays(WEEK - 1), last);
        return Stream.of(
                        spans(12, span -> !startsLate(span) && !endsEarly(span)),
                        spans(3, span -> !startsLate(span) && !endsEarly(span)),
                        spans(1, span -> !startsLate(span) && !endsEarly(span)),
                        spans(1, span -> datesIn(span) >= WEEK),
                        Stream.of(week.shifted(-1), week)
                                .filter(span -> unit.equals("day") && !startsLate(span) && datesIn(span) > 0)
                                .toList(),
                        Arrays.stream(dates)
                                .mapToObj(LocalDate::ofEpochDay)
                                .map(day -> new Span(day, day))
                                .toList())
                .filter(spans -> spans.size() >= 2)
                .map(spans -> spans.subList(spans.size() - 2, spans.size()))
                .findFirst()
                .orElseThrow();
    }

    private List<Span> spans(int months, Predicate<Span> wanted) {
        return Arrays.stream(dates)
                .mapToObj(day -> Span.around(LocalDate.ofEpochDay(day), months))
                .distinct()
                .filter(wanted)
                .toList();
    }

    private boolean startsLate(Span span) {
        return !first.minus(step).isBefore(span.start());
    }

    private boolean endsEarly(Span span) {
        return !last.plus(step).isAfter(span.end());
    }

    private long datesIn(Span span) {
        return Arrays.stream(dates).filter(span::holds).count();
    }

    private long length(Span span) {
        return unit.equals("day")
                ? new Span(startsLate(span) ? first : span.start(), endsEarly(span) ? last : span.end()).days()
                : datesIn(span);
    }

    private Periods between(Span before, Span after) {
        if (!before.end().isBefore(after.start()) && !after.end().isBefore(before.start())) {
            throw new RefusedException(
                    "The periods " + before.label() + " and " + after.label() + " overlap. Choose two that do not.");
        }
        List<String> shortfalls = new ArrayList<>();
        for (Span span : List.of(before, after)) {
            if (datesIn(span) == 0) {
                throw new RefusedException(
                        "No row is in " + span.label() + ". '" + column + "' runs from " + first + " to " + last + ".");
            }
            if (startsLate(span) || endsEarly(span)) {
                shortfalls.add(span.label() + " is not complete: the data "
                        + (endsEarly(span) ? "ends on " + last : "starts on " + first) + ".");
            }
        }
        long samePoint =
                before.start().plus(Period.between(after.start(), last)).toEpochDay();
        // A month's last day stands for the last day of any month.
        long cut = step.getMonths() > 0
                ? Span.around(LocalDate.ofEpochDay(samePoint), 1).end().toEpochDay()
                : samePoint;
        return new Periods(
                before.label(),
                after.label(),
                row -> before.holds(days[row]) ? 0 : after.holds(days[row]) ? 1 : -1,
                row -> Arrays.binarySearch(dates, days[row]),
                Math.abs((double) length(after) / length(before) - 1) < EQUAL_ENOUGH
                        ? null
                        : new Periods.Lengths(length(before), length(after), unit),
                shortfalls,
                endsEarly(after) && !startsLate(before) ? row -> after.holds(days[row]) || days[row] <= cut : null);
    }
}
