package org.polymine.service.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.polymine.api.RefusedException;
import org.polymine.service.schedule.Timing;
import org.polymine.service.schedule.Timing.Kind;

class TimetableTest {
    /** Changes at 2 and 3 o'clock, at midnight, before midnight, and by half an hour. */
    private static final List<String> ZONES = List.of(
            "Europe/Paris",
            "America/New_York",
            "America/Santiago",
            "America/Havana",
            "America/Nuuk",
            "Australia/Lord_Howe");

    private final Random random = new Random(3);

    /** One field of a cron expression, with what it means worked out apart from any parser. */
    private record Field(String text, Predicate<LocalDateTime> matches) {}

    @Test
    void cronAgreesWithAClockThatTicksThroughEachChangeOfTime() {
        for (String name : ZONES) {
            ZoneId zone = ZoneId.of(name);
            Instant after = Instant.parse("2025-01-01T00:00:00Z");
            for (int change = 0; change < 2; change++) {
                ZoneOffsetTransition transition = zone.getRules().nextTransition(after);
                after = transition.getInstant();
                for (int trial = 0; trial < 12; trial++) {
                    Field minute = field(0, 59, LocalDateTime::getMinute);
                    int hour =
                            transition.getDateTimeBefore().minusHours(trial % 2).getHour();
                    Field hours = trial < 4
                            ? new Field("" + hour, time -> time.getHour() == hour)
                            : field(0, 23, LocalDateTime::getHour);
                    Timetable timetable = timetable(Kind.CRON, minute.text + " " + hours.text + " * * *", name);
                    Instant from = after.minus(Duration.ofHours(26));
                    Instant to = after.plus(Duration.ofHours(26));
                    List<Instant> expected = ticking(zone, from, to, minute.matches.and(hours.matches));

                    assertThat(between(timetable, from, to))
                            .as("%s %s in %s", minute.text, hours.text, name)
                            .isEqualTo(expected);
                    Instant restart = after.plusSeconds(random.nextInt(7200) - 3600);
                    assertThat(between(timetable, restart, to))
                            .isEqualTo(
                                    expected.stream().filter(restart::isBefore).toList());
                }
            }
        }
    }

    /** At each minute, fires where the wall clock has reached or jumped over a named time that it had not reached before. */
    private static List<Instant> ticking(ZoneId zone, Instant from, Instant to, Predicate<LocalDateTime> named) {
        List<Instant> fired = new ArrayList<>();
        LocalDateTime reached = LocalDateTime.ofInstant(from, zone);
        for (Instant now = from; !now.isAfter(to); now = now.plusSeconds(60)) {
            boolean fires = false;
            while (reached.isBefore(LocalDateTime.ofInstant(now, zone))) {
                reached = reached.plusMinutes(1);
                fires |= named.test(reached);
            }
            if (fires) {
                fired.add(now);
            }
        }
        return fired;
    }

    @Test
    void cronNamesTheDaysThatACalendarDoes() {
        for (int trial = 0; trial < 400; trial++) {
            Field ofMonth = random.nextInt(4) > 0 ? field(1, 31, LocalDateTime::getDayOfMonth) : withLastDay();
            Field month = field(1, 12, LocalDateTime::getMonthValue);
            Field ofWeek = random.nextInt(4) > 0
                    ? field(0, 6, time -> time.getDayOfWeek().getValue() % 7)
                    : weekdayOfMonth();
            Predicate<LocalDateTime> day = ofMonth.text.equals("*") || ofWeek.text.equals("*")
                    ? ofMonth.matches.and(ofWeek.matches)
                    : ofMonth.matches.or(ofWeek.matches);
            String cron = String.join(" ", "15 6", ofMonth.text, month.text, ofWeek.text);
            LocalDate first = LocalDate.of(2027, 1, 1).plusDays(random.nextInt(365));
            List<Instant> expected = first.datesUntil(first.plusYears(12))
                    .map(date -> date.atTime(6, 15))
                    .filter(day.and(month.matches))
                    .limit(25)
                    .map(time -> time.toInstant(ZoneOffset.UTC))
                    .toList();

            assertThat(timetable(Kind.CRON, cron, "UTC")
                            .allAfter(first.atStartOfDay().toInstant(ZoneOffset.UTC))
                            .map(Timetable.Due::at)
                            .limit(Math.max(1, expected.size())))
                    .as(cron)
                    .isEqualTo(expected);
        }
    }

    private Field field(int least, int most, ToIntFunction<LocalDateTime> part) {
        int low = least + random.nextInt(most - least);
        int high = low + 1 + random.nextInt(most - low);
        int step = 2 + random.nextInt(Math.min(most - 1, 20));
        IntPredicate inRange = value -> value >= low && value <= high;
        List<Map.Entry<String, IntPredicate>> forms = List.of(
                Map.entry("*", value -> true),
                Map.entry("*", value -> true),
                Map.entry("" + high, value -> value == high),
                Map.entry(high + "," + low, value -> value == low || value == high),
                Map.entry(low + "-" + high, inRange),
                Map.entry(least + "," + low + "-" + high, inRange.or(value -> value == least)),
                Map.entry("*/" + step, value -> (value - least) % step == 0),
                Map.entry(low + "-" + high + "/" + step, inRange.and(value -> (value - low) % step == 0)));
        Map.Entry<String, IntPredicate> form = forms.get(random.nextInt(forms.size()));
        return new Field(form.getKey(), time -> form.getValue().test(part.applyAsInt(time)));
    }

    private Field withLastDay() {
        int before = random.nextInt(3);
        return new Field(
                before == 0 ? "15,L" : "15,L-" + before,
                time -> time.getDayOfMonth() == 15 || time.plusDays(before + 1).getDayOfMonth() == 1);
    }

    private Field weekdayOfMonth() {
        DayOfWeek day = DayOfWeek.of(1 + random.nextInt(7));
        String name = List.of(day.name().substring(0, 3), "" + day.getValue(), "" + day.getValue() % 7)
                .get(random.nextInt(3));
        int nth = random.nextInt(6);
        return new Field(
                nth == 0 ? name + "L" : name + "#" + nth,
                time -> time.getDayOfWeek() == day
                        && (nth == 0
                                ? time.plusWeeks(1).getMonth() != time.getMonth()
                                : (time.getDayOfMonth() + 6) / 7 == nth));
    }

    @Test
    void readsTheUsualSpellings() {
        assertThat(next(Kind.CRON, "0 6 ? jan-mar sun-Mon", "utc", "2027-03-28T07:00:00Z", 2))
                .containsExactly("2027-03-29T06:00:00Z", "2028-01-02T06:00:00Z");
        assertThat(next(Kind.CRON, "00  06 * * FRI-SUN", "UTC", "2027-01-02T07:00:00Z", 2))
                .containsExactly("2027-01-03T06:00:00Z", "2027-01-08T06:00:00Z");
        assertThat(next(Kind.CRON, "@monthly", "asia/seoul", "2027-01-02T07:00:00Z", 1))
                .containsExactly("2027-01-31T15:00:00Z");
        assertThat(next(Kind.ONCE, "2027-03-28T2:30", "Europe/Paris", "2027-01-01T00:00:00Z", 5))
                .containsExactly("2027-03-28T01:00:00Z");
        assertThat(next(Kind.CRON, "0 0 30 2 *", "UTC", "2027-01-01T00:00:00Z", 1))
                .isEmpty();
    }

    @Test
    void theLastDayOfTheMonthKnowsLeapYears() {
        assertThat(next(Kind.MONTH_END, "23:30", "America/New_York", "2028-02-01T04:30:00Z", 2))
                .containsExactly("2028-03-01T04:30:00Z", "2028-04-01T03:30:00Z");
    }

    @Test
    void daysKeepToTheWallClockAndHoursDoNot() {
        Instant from = Instant.parse("2027-03-01T00:00:00Z");
        Instant to = Instant.parse("2027-03-28T12:00:00Z");
        assertThat(between(
                        new Timetable(Timing.of(Kind.EVERY, "1 day").from("2027-03-27 06:00"), "Europe/Paris"),
                        from,
                        to))
                .map(Instant::toString)
                .containsExactly("2027-03-27T05:00:00Z", "2027-03-28T04:00:00Z");
        assertThat(between(
                        new Timetable(Timing.of(Kind.EVERY, "24h").from("2027-03-27 06:00"), "Europe/Paris"), from, to))
                .map(Instant::toString)
                .containsExactly("2027-03-27T05:00:00Z", "2027-03-28T05:00:00Z");
    }

    @Test
    void aTimePushedPastMidnightKeepsItsDay() {
        assertThat(timetable(Kind.CRON, "30 23 * * *", "America/Nuuk")
                        .allAfter(Instant.parse("2025-03-29T12:00:00Z"))
                        .limit(2))
                .map(due -> due.at() + " " + due.day())
                .containsExactly("2025-03-30T01:00:00Z 2025-03-29", "2025-03-31T00:30:00Z 2025-03-30");
    }

    @Test
    void refusesWhatItCannotRead() {
        for (String cron : List.of(
                "* * * *",
                "0 0 6 * * *",
                "60 * * * *",
                "0 22-2 * * *",
                "*/0 * * * *",
                "0 0 L/2 * *",
                "0 0 * * L",
                "0 0 * * 8",
                "0 0 * XYZ *",
                "0 0 0 * *",
                "0 0 1,,2 * *",
                "0 0 * * MON#6",
                "99999999999 0 * * *",
                "0 0 * 13 *",
                "0 0 32 * *",
                "0 0 * * FRI-MON")) {
            assertThatThrownBy(() -> timetable(Kind.CRON, cron, "UTC"), cron)
                    .isInstanceOf(RefusedException.class)
                    .hasMessageContaining("cron expression");
        }
        assertThatThrownBy(() -> timetable(Kind.EVERY, "1M", "UTC")).hasMessageContaining("such as 15m");
        assertThatThrownBy(() -> timetable(Kind.EVERY, "30s", "UTC")).hasMessageContaining("at least a minute");
        assertThatThrownBy(() -> timetable(Kind.ONCE, "2027-02-30 06:00", "UTC"))
                .hasMessageContaining("not a date and time");
        assertThatThrownBy(() -> timetable(Kind.MONTH_END, "06:00", "Paris"))
                .hasMessageContaining("no time zone 'Paris'");
    }

    private static Timetable timetable(Kind kind, String value, String zone) {
        return new Timetable(Timing.of(kind, value), zone);
    }

    private static List<String> next(Kind kind, String value, String zone, String after, int count) {
        return timetable(kind, value, zone)
                .allAfter(Instant.parse(after))
                .limit(count)
                .map(due -> due.at().toString())
                .toList();
    }

    private static List<Instant> between(Timetable timetable, Instant from, Instant to) {
        return timetable
                .allAfter(from)
                .map(Timetable.Due::at)
                .takeWhile(at -> !at.isAfter(to))
                .toList();
    }
}
