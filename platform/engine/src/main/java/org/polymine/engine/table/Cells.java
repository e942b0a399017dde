package org.polymine.engine.table;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.polymine.api.FieldType;
import org.polymine.api.Table;

/** Spells values in full, the same in every locale. */
public final class Cells {
    private static final double MAX_EXACT_WHOLE = 0x1p53;

    private Cells() {}

    /** Any value of {@link Table#value}. Items are joined by commas, and quoted as in CSV where they need it. */
    public static String text(Object value) {
        if (value instanceof Double number) {
            return number(number);
        } else if (value instanceof LocalDateTime timestamp) {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(timestamp);
        } else if (value instanceof List<?> items) {
            StringJoiner joined = new StringJoiner(",");
            items.forEach(item -> joined.add(quoted(item.toString())));
            return joined.toString();
        }
        return value.toString();
    }

    /** Digits that read back as the same number, with an exponent only where it is very large or small. */
    public static String number(double value) {
        if (value == Math.rint(value) && Math.abs(value) < MAX_EXACT_WHOLE) {
            return Long.toString((long) value);
        }
        String digits = Double.toString(value);
        boolean moderate = Math.abs(value) >= 1e-7 && Math.abs(value) < MAX_EXACT_WHOLE;
        return moderate && digits.indexOf('E') >= 0
                ? new BigDecimal(digits).stripTrailingZeros().toPlainString()
                : digits;
    }

    /** For a person: four decimals, or four significant digits of a number below 1. */
    public static String brief(double value) {
        if (!Double.isFinite(value)) {
            return number(value);
        }
        BigDecimal exact = BigDecimal.valueOf(value);
        return number((Math.abs(value) < 1 ? exact.round(new MathContext(4)) : exact.setScale(4, RoundingMode.HALF_UP))
                .doubleValue());
    }

    /** A threshold or a mean, in its column's own terms. */
    public static String quantity(FieldType type, double value) {
        return switch (type) {
            case DATE -> LocalDate.ofEpochDay((long) Math.floor(value)).toString();
            case TIMESTAMP -> text(LocalDate.EPOCH.atStartOfDay().plus((long) value, ChronoUnit.MICROS));
            default -> number(value);
        };
    }

    /** Text as one comma-separated field. */
    public static String quoted(String text) {
        boolean plain = !text.isEmpty() && text.charAt(0) != ' ' && text.charAt(text.length() - 1) != ' ';
        for (int i = 0; plain && i < text.length(); i++) {
            char c = text.charAt(i);
            plain = c != ',' && c != '"' && c != '\n' && c != '\r';
        }
        return plain ? text : '"' + text.replace("\"", "\"\"") + '"';
    }

    /** Such as "1 row" or "2,500 rows". */
    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
