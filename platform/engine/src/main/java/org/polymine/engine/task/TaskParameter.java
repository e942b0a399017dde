package org.polymine.engine.task;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.engine.internal.yaml.YamlMapping;
import org.polymine.engine.table.Cells;

/**
 * A value that a task is given each time that it runs.
 *
 * @param byDefault null where every run must give one
 */
public record TaskParameter(
        String name, Type type, @Nullable String byDefault, String description) {
    private static final int MAX_CHARACTERS = 2_000;

    public enum Type {
        TEXT("text", "any text"),
        NUMBER("1", "a number, such as 0.25"),
        DATE("today", "a date, such as 2026-03-31, or today, yesterday or end-of-last-month"),
        MONTH("this-month", "a month, such as 2026-03, or this-month or last-month");

        private final String standIn;
        private final String form;

        Type(String standIn, String form) {
            this.standIn = standIn;
            this.form = form;
        }

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** Lets a document be checked before anyone has given a value. */
        String standIn() {
            return standIn;
        }
    }

    static TaskParameter read(String name, YamlMapping keys) {
        if (!name.matches(Substitution.NAME)) {
            throw keys.refusal("'" + name
                    + "' cannot name a parameter. Use up to 100 letters, digits and _, with a letter first.");
        }
        keys.allowOnly("type", "default", "description");
        keys.required("type");
        TaskParameter parameter = new TaskParameter(
                name,
                Type.valueOf(keys.findChoice("type", "text", "number", "date", "month")
                        .orElseThrow()
                        .toUpperCase(Locale.ROOT)),
                keys.findText("default").orElse(null),
                keys.findText("description").orElse(""));
        keys.findText("default")
                .ifPresent(typed -> keys.at("default", () -> parameter.resolve(typed, LocalDate.EPOCH)));
        return parameter;
    }

    /** A typed value in its one spelling. Words such as {@code last-month} count from {@code today}. */
    public String resolve(String typed, LocalDate today) {
        if (typed.length() > MAX_CHARACTERS || typed.indexOf(0) >= 0) {
            throw new RefusedException("The parameter '" + name + "' takes up to "
                    + Cells.count(MAX_CHARACTERS, "character") + " of text.");
        }
        String word = typed.strip().toLowerCase(Locale.ROOT);
        try {
            return switch (type) {
                case TEXT -> typed;
                case NUMBER -> number(word);
                case DATE -> date(word, today).toString();
                case MONTH -> month(word, today).toString();
            };
        } catch (NumberFormatException | DateTimeParseException wrong) {
            throw new RefusedException(
                    "The parameter '" + name + "' must be " + type.form + ", but is '" + typed + "'.", wrong);
        }
    }

    private static String number(String word) {
        BigDecimal number = new BigDecimal(word);
        // Written out, a great exponent would fill the memory.
        if (Math.abs((long) number.scale()) > 300) {
            throw new NumberFormatException();
        }
        return number.toPlainString();
    }

    private static LocalDate date(String word, LocalDate today) {
        return switch (word) {
            case "today" -> today;
            case "yesterday" -> today.minusDays(1);
            case "end-of-last-month" -> today.withDayOfMonth(1).minusDays(1);
            default -> LocalDate.parse(word);
        };
    }

    private static YearMonth month(String word, LocalDate today) {
        return switch (word) {
            case "this-month" -> YearMonth.from(today);
            case "last-month" -> YearMonth.from(today).minusMonths(1);
            default -> YearMonth.parse(word);
        };
    }
}
