package org.polymine.warehouse.read;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Set;

/**
 * Reads numbers as people and spreadsheets write them: {@code -1,250.5}, {@code 1 250,5}, {@code 2e-3}, {@code $12},
 * {@code 7%}, {@code (40)}, {@code 40-}. One object scans any number of cells, and describes the last.
 */
final class NumberText {
    private static final Set<String> INFINITIES = Set.of("inf", "infinity", "∞");
    private static final int LONGEST = 1100;

    /** No number of this length overflows a long. */
    private static final int PLAIN_LENGTH = 18;

    private static final double[] POWERS_OF_TEN = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };

    private char[] chars = {};
    private int from;
    private int to;
    private int position;
    private int digitsEnd;
    private long mantissa;
    private int digits;
    private int exponent;
    private boolean plain;
    private boolean overflow;
    private boolean negative;
    private boolean plus;
    private boolean fractional;
    private boolean marked;
    private boolean percent;
    private boolean infinite;
    private char currency;

    /** Whether the cell is a number when {@code decimalMark} is the decimal mark and the other one groups thousands. */
    boolean scan(Cell cell, char decimalMark) {
        chars = cell.chars;
        from = cell.from;
        to = cell.to;
        mantissa = 0;
        digits = exponent = 0;
        overflow = negative = plus = fractional = marked = percent = infinite = false;
        currency = 0;
        if (from == to || to - from > LONGEST) {
            return false;
        }
        plain = scanPlain(decimalMark);
        return plain || scanAny(decimalMark);
    }

    /** Digits, perhaps with a decimal mark among them. Most numbers are no more, and this is several times faster. */
    private boolean scanPlain(char decimalMark) {
        long value = 0;
        int mark = to;
        for (int at = from; at < to; at++) {
            int digit = chars[at] - '0';
            if (digit >= 0 && digit <= 9) {
                value = value * 10 + digit;
            } else if (chars[at] == decimalMark && mark == to && at > from) {
                mark = at;
            } else {
                return false;
            }
        }
        if (to - from > PLAIN_LENGTH) {
            return false;
        }
        mantissa = value;
        marked = fractional = mark < to;
        digits = to - from - (marked ? 1 : 0);
        exponent = marked ? mark + 1 - to : 0;
        digitsEnd = to;
        return true;
    }

    private boolean scanAny(char decimalMark) {
        if (digit(from) < 0 || digit(to - 1) < 0) {
            stripAffixes();
        }
        position = from;
        if (from == to) {
            return false;
        }
        if (digit(from) < 0 && chars[from] != decimalMark) {
            infinite = to - from <= 8
                    && "iI∞".indexOf(chars[from]) >= 0
                    && INFINITIES.contains(new String(chars, from, to - from).toLowerCase(Locale.ROOT));
            fractional = infinite;
            return infinite;
        }
        if (!scanWholePart(decimalMark == '.' ? ',' : '.')) {
            return false;
        }
        if (position < to && chars[position] == decimalMark) {
            position++;
            marked = fractional = true;
            exponent = -scanDigits();
        }
        digitsEnd = position;
        exponent -= percent ? 2 : 0;
        fractional |= percent;
        if (digits == 0 || (position < to && !scanExponent())) {
            return false;
        }
        // A number beyond the range of a double would silently become infinity or zero.
        return Math.abs(exponent) + digits < 300 || (Double.isFinite(value()) && (value() != 0 || mantissa == 0));
    }

    private void stripAffixes() {
        boolean bracketed = to - from > 2 && chars[from] == '(' && chars[to - 1] == ')';
        if (bracketed) {
            from++;
            to--;
            negative = true;
        }
        while (from < to && takeAffix(chars[from], true)) {
            from++;
        }
        while (from < to && takeAffix(chars[to - 1], false)) {
            to--;
        }
    }

    private boolean takeAffix(char c, boolean leading) {
        boolean signed = negative || plus;
        if (!signed && (c == '-' || c == '−' || (leading && c == '–'))) {
            negative = true;
        } else if (!signed && leading && c == '+') {
            plus = true;
        } else if (currency == 0 && !percent && Character.getType(c) == Character.CURRENCY_SYMBOL) {
            currency = c;
        } else if (currency == 0 && !percent && !leading && c == '%') {
            percent = true;
        } else {
            return (currency != 0 || percent) && Cell.isSpace(c);
        }
        return true;
    }

    /** The last group of thousands has three digits; those before it have three, or two as in India. */
    private boolean scanWholePart(char groupMark) {
        int first = scanDigits();
        if (position == to) {
            return true;
        }
        char mark = chars[position];
        if (mark != groupMark && mark != '\'' && mark != '’' && !Cell.isSpace(mark)) {
            return true;
        }
        marked = mark == groupMark;
        if (first == 0 || first > 3 || digit(from) == 0 || mark == '\n') {
            return false;
        }
        int group = 3;
        boolean indian = false;
        while (position < to && chars[position] == mark) {
            indian |= group == 2;
            position++;
            group = scanDigits();
            if (group != 3 && !(group == 2 && mark == ',' && first < 3)) {
                return false;
            }
            if (indian && group == 3 && position < to && chars[position] == mark) {
                return false;
            }
        }
        return group == 3;
    }

    private int scanDigits() {
        int start = position;
        for (int digit; position < to && (digit = digit(position)) >= 0; position++) {
            if (overflow || (mantissa > (Long.MAX_VALUE - 9) / 10 && mantissa > (Long.MAX_VALUE - digit) / 10)) {
                overflow = true;
            } else {
                mantissa = mantissa * 10 + digit;
            }
        }
        digits += position - start;
        return position - start;
    }

    private boolean scanExponent() {
        if ((chars[position] | 0x20) != 'e' || ++position == to) {
            return false;
        }
        int sign = chars[position] == '-' ? -1 : 1;
        position += sign < 0 || chars[position] == '+' ? 1 : 0;
        int power = 0;
        if (position == to || to - position > 4) {
            return false;
        }
        for (; position < to; position++) {
            if (digit(position) < 0) {
                return false;
            }
            power = power * 10 + digit(position);
        }
        exponent += sign * power;
        fractional = true;
        return true;
    }

    private int digit(int index) {
        char c = chars[index];
        if (c <= '9') {
            return c - '0';
        }
        return c >= '０' && c <= '９' ? c - '０' : -1;
    }

    /** The nearest double. One operation on two exact doubles rounds correctly (Clinger 1990); the rest take longer. */
    double value() {
        double size;
        if (infinite) {
            size = Double.POSITIVE_INFINITY;
        } else if (!overflow && mantissa <= 1L << 53 && Math.abs(exponent) < POWERS_OF_TEN.length) {
            size = exponent < 0 ? mantissa / POWERS_OF_TEN[-exponent] : mantissa * POWERS_OF_TEN[exponent];
        } else {
            size = Double.parseDouble(plainText());
        }
        return negative ? -size : size;
    }

    private String plainText() {
        StringBuilder text = new StringBuilder(digits + 6);
        for (int i = from; i < digitsEnd; i++) {
            if (digit(i) >= 0) {
                text.append((char) ('0' + digit(i)));
            }
        }
        return text.append('e').append(exponent).toString();
    }

    /** The exact value, also of {@code 3.0} and {@code 1e3}, or {@link Long#MIN_VALUE} if a long cannot hold it. */
    long whole() {
        if (infinite) {
            return Long.MIN_VALUE;
        }
        if (fractional && !isFractional()) {
            return (long) value();
        }
        try {
            long size = exponent == 0 && !overflow ? mantissa : new BigDecimal(plainText()).longValueExact();
            return negative ? -size : size;
        } catch (ArithmeticException notWhole) {
            return Long.MIN_VALUE;
        }
    }

    /** Whether it needs a double. {@code 12.0} does not: many programs write whole numbers so. */
    boolean isFractional() {
        if (!fractional) {
            return false;
        }
        if (infinite || percent || overflow || mantissa > 1L << 53 || (exponent < 0 && mantissa % 10 != 0)) {
            return true;
        }
        double value = value();
        return value != Math.rint(value) || Math.abs(value) > 1e15;
    }

    /** False where its decimal mark cannot instead group thousands, which takes three digits after it. */
    boolean mayBeGrouped() {
        return !plain || exponent == -3;
    }

    /** Whether it holds a point or a comma, so that the choice of decimal mark matters. */
    boolean isMarked() {
        return marked;
    }

    /** Whether reading it as a number would lose something: {@code 007}, or a telephone number. */
    boolean isCode() {
        return !fractional && ((digits > 1 && digit(from) == 0) || (plus && digits > 8));
    }

    /** Whether it has more digits than a long holds. */
    boolean isOversized() {
        return overflow;
    }

    boolean isPercent() {
        return percent;
    }

    boolean isInfinite() {
        return infinite;
    }

    /** The currency sign, or zero. */
    char currency() {
        return currency;
    }
}
