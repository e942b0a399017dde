package org.polymine.warehouse.read;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spells the values of typed files so that the reader reads them back exactly. */
record Spelling(boolean decimalComma) {
    private static final double MAX_EXACT_WHOLE = 0x1p53;

    /** As PostgreSQL's driver gives the endless times. */
    private static final List<Object> LATEST = List.of(LocalDate.MAX, LocalDateTime.MAX, OffsetDateTime.MAX);

    private static final List<Object> EARLIEST = List.of(LocalDate.MIN, LocalDateTime.MIN, OffsetDateTime.MIN);

    static Spelling of(ReadOptions options) {
        return new Spelling(options.is("decimal", "comma"));
    }

    /** Null for a number that is missing. */
    @Nullable
    String of(Object value) {
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            if (Double.isNaN(number)) {
                return null;
            }
            return number == Math.rint(number) && Math.abs(number) < MAX_EXACT_WHOLE
                    ? Long.toString((long) number)
                    : marked(value.toString());
        } else if (LATEST.contains(value)) {

            return "infinity";
        } else if (EARLIEST.contains(value)) {
            return "-infinity";
        } else if (value instanceof BigDecimal decimal) {
            return marked(decimal.toPlainString());
        } else if (value instanceof LocalDateTime time) {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time.truncatedTo(ChronoUnit.MICROS));
        } else if (value instanceof OffsetDateTime time) {
            return of(time.withOffsetSameInstant(ZoneOffset.UTC).toLocalDateTime());
        }
        return value.toString();
    }

    String marked(String digits) {
        return decimalComma ? digits.replace('.', ',') : digits;
    }
}
