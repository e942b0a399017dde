package org.polymine.warehouse.jdbc;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Optional;

/** The highest value that a table has in a column: a number, a date or a timestamp. */
public record Watermark(String column, Object highest) {
    /** A SQL constant at or a little below it, whatever the database's time zone or precision. */
    Optional<String> lowerBound() {
        if (highest instanceof Long whole) {
            return Optional.of(whole.toString());
        } else if (highest instanceof Double real) {
            return Optional.of(real - Math.abs(real) * 1e-6)
                    .filter(Double::isFinite)
                    .map(bound -> BigDecimal.valueOf(bound).toPlainString());
        }
        LocalDate day =
                highest instanceof LocalDateTime time ? time.toLocalDate().minusDays(1) : (LocalDate) highest;
        return Optional.of("{d '" + day + "'}");
    }
}
