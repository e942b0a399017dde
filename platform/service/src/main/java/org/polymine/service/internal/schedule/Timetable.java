package org.polymine.service.internal.schedule;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.service.schedule.ScheduleDefinition;
import org.polymine.service.schedule.Timing;

/**
 * The moments at which a schedule is due. A wall-clock time that a change to daylight-saving time skips is due at the change,
 * and one that is repeated only the first time. Intervals of less than a day take no notice of the wall clock.
 */
final class Timetable {
    private static final Duration SHORTEST_INTERVAL = Duration.ofMinutes(1);
    private static final Duration INSTANT = Duration.ofMillis(1);

    private final ZoneId zone;
    private final Function<Instant, Optional<Due>> next;
    private final Instant start;

    /** Its day is the one that it was meant for, even where a skipped hour has pushed it past midnight. */
    record Due(Instant at, LocalDate day) {}

    /** Refuses a timing or a zone that cannot be read. One that waits for a table is never due. */
    Timetable(Timing when, String zoneName) {
        zone = zone(zoneName);
        Optional<LocalDateTime> first = Optional.ofNullable(when.start()).map(Timetable::dateAndTime);
        start = first.map(this::instantOf).orElse(Instant.EPOCH);
        next = switch (when.kind()) {
            case ONCE -> once(dateAndTime(when.value()));
            case EVERY -> every(Span.parse("The interval", when.value()), first.orElse(LocalDate.EPOCH.atStartOfDay()));
            case CRON -> byWallClock(new CronTimes(when.value())::after);
            case MONTH_END -> monthEnds(timeOfDay(when.value()));
            case NEW_VERSION -> time -> Optional.empty();
        };
    }

    static Timetable of(ScheduleDefinition schedule) {
        return new Timetable(schedule.when(), schedule.zone());
    }

    ZoneId zone() {
        return zone;
    }

    Optional<Due> after(Instant time) {
        return next.apply(time.isBefore(start) ? start.minus(INSTANT) : time);
    }

    Stream<Due> allAfter(Instant time) {
        return Stream.iterate(
                        after(time),
                        Optional::isPresent,
                        due -> after(due.orElseThrow().at()))
                .map(Optional::orElseThrow);
    }

    /** The first of a day or later, as if the schedule had always been there. */
    Optional<Due> from(LocalDate day) {
        Optional<Due> first = next.apply(day.atStartOfDay(zone).toInstant().minus(INSTANT));
        return first.flatMap(due -> due.day().isBefore(day) ? next.apply(due.at()) : first);
    }

    /** The last up to a time, given one that is not after it. It looks ever further back, and so need not count all between. */
    Due lastUpTo(Instant time, Due known) {
        for (Duration back = SHORTEST_INTERVAL; time.minus(back).isAfter(known.at()); back = back.multipliedBy(2)) {
            Optional<Due> last = lastBetween(time.minus(back), time);
            if (last.isPresent()) {
                return last.get();
            }
        }
        return lastBetween(known.at(), time).orElse(known);
    }

    private Optional<Due> lastBetween(Instant from, Instant to) {
        return allAfter(from).takeWhile(due -> !due.at().isAfter(to)).reduce((earlier, later) -> later);
    }

    private Function<Instant, Optional<Due>> once(LocalDateTime time) {
        return byWallClock(after -> Optional.of(time).filter(after::isBefore));
    }

    private Function<Instant, Optional<Due>> every(Span interval, LocalDateTime first) {
        long millis = interval.duration().toMillis();
        if (millis < SHORTEST_INTERVAL.toMillis()) {
            throw new RefusedException("The interval must be at least a minute.");
        } else if (interval.unit().isDateBased()) {
            return byWallClock(after -> Optional.of(first.plus(stepsPast(Duration.between(first, after), millis))));
        }
        Instant origin = instantOf(first);
        return after -> {
            Instant at = origin.plus(stepsPast(Duration.between(origin, after), millis));
            return Optional.of(new Due(at, LocalDate.ofInstant(at, zone)));
        };
    }

    private static Duration stepsPast(Duration elapsed, long stepMillis) {
        return Duration.ofMillis((Math.floorDiv(elapsed.toMillis(), stepMillis) + 1) * stepMillis);
    }

    private Function<Instant, Optional<Due>> monthEnds(LocalTime time) {
        return byWallClock(
                after -> Stream.of(YearMonth.from(after), YearMonth.from(after).plusMonths(1))
                        .map(month -> month.atEndOfMonth().atTime(time))
                        .filter(after::isBefore)
                        .findFirst());
    }

    private Function<Instant, Optional<Due>> byWallClock(Function<LocalDateTime, Optional<LocalDateTime>> times) {
        return after -> {
            Optional<LocalDateTime> time = times.apply(LocalDateTime.ofInstant(after, zone));
            // In the second pass of a repeated hour, later times on the wall have been due already.
            while (time.isPresent() && !instantOf(time.get()).isAfter(after)) {
                time = times.apply(time.get());
            }
            return time.map(due -> new Due(instantOf(due), due.toLocalDate()));
        };
    }

    private Instant instantOf(LocalDateTime time) {
        ZoneOffsetTransition change = zone.getRules().getTransition(time);
        return change != null && change.isGap()
                ? change.getInstant()
                : time.atZone(zone).toInstant();
    }

    private static ZoneId zone(String name) {
        return ZoneId.of(ZoneId.getAvailableZoneIds().stream()
                .filter(name.replace(' ', '_')::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new RefusedException("There is no time zone '" + name
                        + "'. Name one as in Europe/Paris, America/New_York or UTC.")));
    }

    private static LocalDateTime dateAndTime(String text) {
        String[] parts = text.strip().split("[ T]+", 2);
        try {
            if (parts.length == 2 && parts[0].matches("[0-9]{4}-.*")) {
                return LocalDate.parse(parts[0]).atTime(clockTime(parts[1]));
            }
        } catch (DateTimeParseException wrong) {
            // Refused below.
        }
        throw new RefusedException("'" + text + "' is not a date and time such as 2027-03-01 06:00.");
    }

    private static LocalTime timeOfDay(String text) {
        try {
            return clockTime(text);
        } catch (DateTimeParseException wrong) {
            throw new RefusedException("'" + text + "' is not a time of day such as 06:00 or 18:30.", wrong);
        }
    }

    private static LocalTime clockTime(String text) {
        return LocalTime.parse(text.matches("[0-9]:.*") ? "0" + text : text).truncatedTo(ChronoUnit.SECONDS);
    }
}
