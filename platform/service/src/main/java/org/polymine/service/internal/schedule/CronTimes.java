package org.polymine.service.internal.schedule;

import com.cronutils.model.definition.CronDefinition;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;

/**
 * The wall-clock times that a cron expression names. cron-utils sees no time zone, and only one item of a list of days at a
 * time, since it drops the {@code L} from {@code 15,L} without a word.
 */
final class CronTimes {
    private static final int MAX_CHARACTERS = 500;
    private static final Map<String, String> NICKNAMES = Map.of(
            "@hourly", "0 * * * *",
            "@daily", "0 0 * * *",
            "@weekly", "0 0 * * 0",
            "@monthly", "0 0 1 * *",
            "@yearly", "0 0 1 1 *");
    private static final CronDefinition FIVE_FIELDS = CronDefinitionBuilder.defineCron()
            .withMinutes()
            .withStrictRange()
            .and()
            .withHours()
            .withStrictRange()
            .and()
            .withDayOfMonth()
            .supportsL()
            .withStrictRange()
            .and()
            .withMonth()
            .withStrictRange()
            .and()
            .withDayOfWeek()
            .withValidRange(0, 7)
            .withMondayDoWValue(1)
            .withIntMapping(7, 0)
            .supportsHash()
            .supportsL()
            .withStrictRange()
            .and()
            .instance();

    /** What each field's items may look like. The library takes more, such as a step after L, and then guesses. */
    private static final String PLAIN = "(\\*|\\w+(-\\w+)?)(/\\d+)?";

    private static final List<Pattern> ITEMS = Stream.of(
                    PLAIN.replace("\\w", "\\d"),
                    PLAIN.replace("\\w", "\\d"),
                    PLAIN.replace("\\w", "\\d") + "|L(-([1-9]|1\\d|2[0-7]))?",
                    PLAIN.replace("\\w+", "(\\d+|[A-Z]{3})"),
                    PLAIN.replace("\\w+", "([0-7]|[A-Z]{3})") + "|([0-7]|[A-Z]{3})(L|#[1-5])")
            .map(Pattern::compile)
            .toList();

    private final List<ExecutionTime> alternatives = new ArrayList<>();

    CronTimes(String expression) {
        String spelled = NICKNAMES.getOrDefault(expression.toLowerCase(Locale.ROOT), expression);
        String[] fields = spelled.toUpperCase(Locale.ROOT).replace('?', '*').split("\\s+", -1);
        if (expression.length() > MAX_CHARACTERS || fields.length != ITEMS.size()) {
            throw new RefusedException(
                    "A cron expression has five fields: minute, hour, day of the month, month and day of the week, as in '30 6 * * MON-FRI'.");
        }
        for (int field = 0; field < fields.length; field++) {
            for (String item : fields[field].split(",", -1)) {
                if (!ITEMS.get(field).matcher(item).matches()) {
                    throw wrong(expression, "field " + (field + 1) + " cannot hold '" + item + "'");
                }
            }
        }
        try {
            days(fields[2], fields[4].replace("SUN-", "0-"))
                    .map(day -> String.join(" ", fields[0], fields[1], day.ofMonth(), fields[3], day.ofWeek()))
                    .forEach(simple ->
                            alternatives.add(ExecutionTime.forCron(new CronParser(FIVE_FIELDS).parse(simple))));
        } catch (IllegalArgumentException refused) {
            throw wrong(
                    expression, String.valueOf(refused.getMessage()).replace("Failed to parse cron expression. ", ""));
        }
    }

    private record Day(String ofMonth, String ofWeek) {}

    /** Where both fields name days, either one's will do, as in Unix. */
    private static Stream<Day> days(String ofMonth, String ofWeek) {
        Stream<Day> byMonth = Stream.of(ofMonth.split(",", -1)).map(item -> new Day(item, "*"));
        Stream<Day> byWeek = Stream.of(ofWeek.split(",", -1)).map(item -> new Day("*", item));
        return ofWeek.equals("*") ? byMonth : ofMonth.equals("*") ? byWeek : Stream.concat(byMonth, byWeek);
    }

    private static RefusedException wrong(String expression, String why) {
        return new RefusedException(
                "The cron expression '" + expression + "' cannot be read: " + why.replaceFirst("\\.$", "") + ".");
    }

    Optional<LocalDateTime> after(LocalDateTime time) {
        ZonedDateTime from = time.truncatedTo(ChronoUnit.MINUTES).atZone(ZoneOffset.UTC);
        return alternatives.stream()
                .flatMap(times -> times.nextExecution(from).stream())
                .map(ZonedDateTime::toLocalDateTime)
                .min(Comparator.naturalOrder());
    }
}
