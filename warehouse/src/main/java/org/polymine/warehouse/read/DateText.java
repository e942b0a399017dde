package org.polymine.warehouse.read;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the usual spellings of a date, with or without a time. One object scans many cells, and describes the last. */
final class DateText {
    /** Two-digit years run from here, as in POSIX. */
    static final int FIRST_SHORT_YEAR = 1969;

    static final long MICROS_PER_DAY = 86_400_000_000L;
    static final long NONE = Long.MIN_VALUE;

    private static final List<String> MONTHS = List.of(
            "january",
            "february",
            "march",
            "april",
            "may",
            "june",
            "july",
            "august",
            "september",
            "october",
            "november",
            "december");
    private static final String WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\\.?,? )?";
    private static final String DAY = "(\\d\\d?)(?:st|nd|rd|th)?";
    private static final String MONTH = "([a-z]{3,9})\\.?";
    private static final String YEAR = "(\\d{4}|\\d\\d)(?!\\d)";
    private static final Pattern YEAR_FIRST =
            pattern("(\\d{4})(?:([-/.])(\\d\\d?)\\2(\\d\\d?)|[年년] ?(\\d\\d?)[月월] ?(\\d\\d?)[日일])");
    private static final Pattern YEAR_LAST = pattern("(\\d\\d?)([-/.])(\\d\\d?)\\2" + YEAR);
    private static final Pattern DAY_THEN_NAME = pattern(WEEKDAY + DAY + "\\.?[-/ ]?" + MONTH + ",?[-/ ]?" + YEAR);
    private static final Pattern NAME_THEN_DAY = pattern(WEEKDAY + MONTH + "[-/ ]" + DAY + "(?:, ?|[-/ ])" + YEAR);
    private static final Pattern MONTH_ONLY = pattern("((?:1[6-9]|2[01])\\d\\d)[-/](\\d\\d)|" + MONTH + "[- ](\\d{4})");
    private static final Pattern TIME = pattern("(?:[t:_]|,? +)(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,9}))?)?"
            + "(?:\\h?([ap])m)? ?(z|utc|gmt|([-+])(\\d\\d)(?::?(\\d\\d))?)?");

    private final Matcher yearFirst = YEAR_FIRST.matcher("");
    private final Matcher yearLast = YEAR_LAST.matcher("");
    private final Matcher dayThenName = DAY_THEN_NAME.matcher("");
    private final Matcher nameThenDay = NAME_THEN_DAY.matcher("");
    private final Matcher monthAlone = MONTH_ONLY.matcher("");
    private final Matcher time = TIME.matcher("");
    private Matcher matcher = time;
    private long dayFirst;
    private long monthFirst;
    private long micros;
    private boolean dotted;
    private boolean shortYear;
    private boolean monthOnly;
    private boolean zoned;

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }

    /** Whether the cell is a real date in at least one order of day and month. */
    boolean scan(Cell cell) {
        dayFirst = monthFirst = NONE;
        micros = 0;
        dotted = shortYear = monthOnly = zoned = false;
        if (cell.length() < 6 || cell.length() > 60 || !beginsLikeDate(cell)) {
            return false;
        }
        if (scanIso(cell)) {
            return true;
        }
        if (!scanDate(cell) || (dayFirst == NONE && monthFirst == NONE)) {
            return false;
        }
        int end = matcher.end();
        return end == cell.length()
                || (use(time, cell).region(end, cell.length()).matches() && scanTime(cell));
    }

    /** The commonest spellings, 2024-03-15 and 2024-03-15 10:30:00, several times faster than by pattern. */
    private boolean scanIso(Cell cell) {
        boolean timed = cell.length() == 19
                && (cell.charAt(10) == ' ' || cell.charAt(10) == 'T')
                && cell.charAt(13) == ':'
                && cell.charAt(16) == ':';
        if ((cell.length() != 10 && !timed) || cell.charAt(4) != '-' || cell.charAt(7) != '-') {
            return false;
        }
        int hour = timed ? pair(cell, 11) : 0;
        int minute = timed ? pair(cell, 14) : 0;
        int second = timed ? pair(cell, 17) : 0;
        long day = day(100 * pair(cell, 0) + pair(cell, 2), pair(cell, 5), pair(cell, 8));
        if (day == NONE || (hour | minute | second) < 0 || hour > 23 || minute > 59 || second > 59) {
            return false;
        }
        dayFirst = monthFirst = day;
        micros = (hour * 3600L + minute * 60L + second) * 1_000_000;
        return true;
    }

    /** Two digits, or else a number so far below zero that no year made with it is above. */
    private static int pair(Cell cell, int at) {
        int tens = cell.charAt(at) - '0';
        int ones = cell.charAt(at + 1) - '0';
        return tens < 0 || tens > 9 || ones < 0 || ones > 9 ? -10_000 : 10 * tens + ones;
    }

    /** Spares most words the patterns: a date begins with a digit or a name of three letters, and has digits later. */
    private static boolean beginsLikeDate(Cell cell) {
        boolean name = Character.isLetter(cell.charAt(0))
                && Character.isLetter(cell.charAt(1))
                && Character.isLetter(cell.charAt(2));
        if (!name && !Character.isDigit(cell.charAt(0))) {
            return false;
        }
        for (int i = cell.length() - 1; i >= Math.max(0, cell.length() - 8); i--) {
            if (Character.isDigit(cell.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    private Matcher use(Matcher next, Cell cell) {
        matcher = next.reset(cell);
        return matcher;
    }

    private boolean scanDate(Cell cell) {
        if (use(yearFirst, cell).lookingAt()) {
            int month = matcher.start(3) >= 0 ? 3 : 5;
            dayFirst = monthFirst = day(number(cell, 1), number(cell, month), number(cell, month + 1));
        } else if (use(yearLast, cell).lookingAt()) {
            int year = year(cell, 4);
            char mark = cell.charAt(matcher.start(2));
            dotted = mark == '.';
            dayFirst = day(year, number(cell, 3), number(cell, 1));
            monthFirst = day(year, number(cell, 1), number(cell, 3));
            // 1.2.10 is a version and 3-1-12 a score.
            return !shortYear || mark == '/' || matcher.end() == 8;
        } else if (use(dayThenName, cell).lookingAt()) {
            dayFirst = monthFirst = day(year(cell, 3), month(matcher.group(2)), number(cell, 1));
        } else if (use(nameThenDay, cell).lookingAt()) {
            dayFirst = monthFirst = day(year(cell, 3), month(matcher.group(1)), number(cell, 2));
        } else if (use(monthAlone, cell).matches()) {
            monthOnly = true;
            dayFirst = monthFirst = matcher.start(1) >= 0
                    ? day(number(cell, 1), number(cell, 2), 1)
                    : day(number(cell, 4), month(matcher.group(3)), 1);
        } else {
            return false;
        }
        return true;
    }

    private boolean scanTime(Cell cell) {
        int hour = number(cell, 1);
        if (matcher.start(5) >= 0) {
            if (hour > 12) {
                return false;
            }
            hour = hour % 12 + (matcher.group(5).equalsIgnoreCase("p") ? 12 : 0);
        }
        long seconds = hour * 3600L + number(cell, 2) * 60L + number(cell, 3);
        if (matcher.start(7) >= 0) {
            int offset = number(cell, 8) * 3600 + number(cell, 9) * 60;
            seconds += cell.charAt(matcher.start(7)) == '-' ? offset : -offset;
            zoned = offset != 0;
        }
        long fraction = matcher.start(4) < 0 ? 0 : Long.parseLong((matcher.group(4) + "00000").substring(0, 6));
        micros = seconds * 1_000_000 + fraction;
        return hour < 24 && number(cell, 2) < 60 && number(cell, 3) < 60 && number(cell, 8) <= 18;
    }

    /** Zero for a group that took no part. */
    private int number(Cell cell, int group) {
        return matcher.start(group) < 0 ? 0 : Integer.parseInt(cell, matcher.start(group), matcher.end(group), 10);
    }

    private int year(Cell cell, int group) {
        int year = number(cell, group);
        shortYear = matcher.end(group) - matcher.start(group) == 2;
        return shortYear ? FIRST_SHORT_YEAR + Math.floorMod(year - FIRST_SHORT_YEAR, 100) : year;
    }

    private static int month(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        for (int month = 0; month < MONTHS.size(); month++) {
            if (MONTHS.get(month).startsWith(lower)) {
                return month + 1;
            }
        }
        return 0;
    }

    private static long day(int year, int month, int day) {
        boolean real = year > 0
                && month >= 1
                && month <= 12
                && day >= 1
                && day <= Month.of(month).length(Year.isLeap(year));
        return real ? LocalDate.of(year, month, day).toEpochDay() : NONE;
    }

    /** Microseconds since 1970, in UTC if an offset was given; {@link #NONE} if it is no date in this order. */
    long micros(boolean dayBeforeMonth) {
        long day = dayBeforeMonth ? dayFirst : monthFirst;
        return day == NONE ? NONE : day * MICROS_PER_DAY + micros;
    }

    /** Whether it has a time other than midnight. */
    boolean hasTime() {
        return micros % MICROS_PER_DAY != 0;
    }

    boolean isDotted() {
        return dotted;
    }

    boolean hasShortYear() {
        return shortYear;
    }

    boolean isMonthOnly() {
        return monthOnly;
    }

    boolean isZoned() {
        return zoned;
    }
}
