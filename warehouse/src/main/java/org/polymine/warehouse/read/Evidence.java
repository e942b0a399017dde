package org.polymine.warehouse.read;

import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Counts what a column's cells could be. The counts do not depend on the order of the rows. */
final class Evidence {
    static final int MOST_WORDS = 10;

    private static final Pattern ADDRESS = Pattern.compile("[12]?\\d?\\d(\\.(1\\d\\d|2[0-5]\\d)){3}");

    /** Cells that can be read by the first or second of two conventions: point or comma, day or month first. */
    static final class Readings {
        long same;
        long firstOnly;
        long secondOnly;
        long differing;

        void add(boolean first, boolean second, boolean equal, long count) {
            if (first != second) {
                firstOnly += first ? count : 0;
                secondOnly += second ? count : 0;
            } else if (equal) {
                same += count;
            } else {
                differing += count;
            }
        }

        long total() {
            return same + firstOnly + secondOnly + differing;
        }

        long fitting(boolean first) {
            return total() - (first ? secondOnly : firstOnly);
        }

        boolean conventionMatters() {
            return total() > same;
        }
    }

    final Readings numbers = new Readings();
    final Readings dates = new Readings();
    final Set<String> markSpellings = new TreeSet<>();
    /** One more than {@link #MOST_WORDS} at most. */
    final Set<String> words = new TreeSet<>();

    final Set<Character> currencies = new TreeSet<>();
    long values;
    long marks;
    long codes;
    long addresses;
    long infinities;
    long characters;
    long spaces;
    long wordsWithDigits;
    long wordsAfterNumbers;
    long dottedDates;
    boolean fractionWithPoint;
    boolean fractionWithComma;
    /** Whether a number that can be read both ways has a comma rather than a point. */
    boolean commas;

    boolean oversized;
    boolean percent;
    boolean timed;
    boolean zoned;
    boolean shortYear;
    boolean monthOnly;
    /** Whether the cells are whole numbers that rise from row to row, and whether they count up by one from 0 or 1. */
    boolean rising = true;

    boolean counting = true;
    private long previous;

    /** Counts a text that occurs {@code count} times. Texts must come in the order of their first sight. */
    void add(Cell cell, long count, NumberText number, DateText date) {
        values += count;
        characters += count * cell.length();
        if (addNumber(cell, count, number)) {
            return;
        }
        rising = counting = false;
        if (date.scan(cell)) {
            addDate(count, date);
        } else if (MissingMarks.contains(cell)) {
            marks += count;
            markSpellings.add(cell.toString());
        } else {
            addWord(cell, count);
        }
    }

    private boolean addNumber(Cell cell, long count, NumberText number) {
        boolean withPoint = number.scan(cell, '.');
        boolean plain = withPoint && !number.isMarked();
        if (withPoint) {
            fractionWithPoint |= number.isFractional();
            addTraits(number);
            codes += number.isCode() ? count : 0;
            infinities += number.isInfinite() ? count : 0;
        }
        followOrder(withPoint && count == 1, number);
        boolean withComma = plain || ((!withPoint || number.mayBeGrouped()) && number.scan(cell, ','));
        if (withComma) {
            fractionWithComma |= number.isFractional();
            addTraits(number);
        }
        addresses += withComma && !withPoint && isAddress(cell) ? count : 0;
        if (withPoint && withComma && !plain && !commas) {
            commas = cell.chars().anyMatch(c -> c == ',');
        }
        if (withPoint || withComma) {
            numbers.add(withPoint, withComma, plain, count);
        }
        return withPoint || withComma;
    }

    /** A network address such as 192.168.100.200, which also reads as a number with thousands points. */
    static boolean isAddress(Cell cell) {
        return cell.length() >= 13 && ADDRESS.matcher(cell).matches();
    }

    private void addTraits(NumberText number) {
        percent |= number.isPercent();
        oversized |= number.isOversized();
        if (number.currency() != 0) {
            currencies.add(number.currency());
        }
    }

    private void followOrder(boolean isLoneNumber, NumberText number) {
        if (!rising || !isLoneNumber || number.isFractional()) {
            rising = counting = false;
            return;
        }
        long value = number.whole();
        boolean first = values == 1;
        rising = first || value > previous;
        counting &= first ? value == 0 || value == 1 : value == previous + 1;
        previous = value;
    }

    private void addDate(long count, DateText date) {
        long dayFirst = date.micros(true);
        long monthFirst = date.micros(false);
        dates.add(dayFirst != DateText.NONE, monthFirst != DateText.NONE, dayFirst == monthFirst, count);
        dottedDates += date.isDotted() ? count : 0;
        timed |= date.hasTime();
        zoned |= date.isZoned();
        shortYear |= date.hasShortYear();
        monthOnly |= date.isMonthOnly();
    }

    private void addWord(Cell cell, long count) {
        if (words.size() <= MOST_WORDS) {
            words.add(Phrases.quote(cell));
        }
        int lastDigit = -1;
        int lastSpace = -1;
        for (int i = 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            if (c == ' ') {
                spaces += count;
                lastSpace = i;
            } else if (c >= '0' && c <= '9') {
                lastDigit = i;
            }
        }
        if (lastDigit >= 0) {
            wordsWithDigits += count;
            boolean unit = cell.charAt(0) <= '9' && lastSpace == lastDigit + 1 && cell.length() - lastSpace <= 5;
            wordsAfterNumbers += unit ? count : 0;
        }
    }

    /** Whether numbers would lose something. Among fractions, twenty digits are a large amount and not a code. */
    boolean hasCodes() {
        return codes > 0
                || (addresses > 0 && addresses == numbers.total())
                || (oversized && !fractionWithPoint && !fractionWithComma);
    }

    /** The cells that are neither missing nor marked as missing. */
    long present() {
        return values - marks;
    }
}
