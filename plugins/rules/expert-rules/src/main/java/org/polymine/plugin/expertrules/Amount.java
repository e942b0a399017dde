package org.polymine.plugin.expertrules;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RuleSet.Compare;
import org.polymine.api.RuleSet.Condition;
import org.polymine.api.RuleSet.Operator;

/**
 * A typed number or date.
 *
 * @param end where a date is compared with timestamps, the start of the next day; otherwise the value itself
 */
record Amount(int input, double value, double end) {
    private static final double MICROS_A_DAY = 86_400e6;
    private static final double MAX_EXACT_WHOLE = 0x1p53;
    private static final Pattern DATE = Pattern.compile("(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)(?:[Tt ] *(\\d\\d?:.*))?");

    static Amount read(String typed, Names.Input input, Tokens line) {
        Field field = input.field();
        if (field.type() == FieldType.DATE || field.type() == FieldType.TIMESTAMP) {
            return date(typed, input, line);
        }
        double value = number(typed)
                .orElseThrow(() -> line.mistake("'" + field.name() + "' holds numbers, but '" + typed
                        + "' is not one. Write it as in 1250.5, with no unit."));
        if (Double.isInfinite(value) || (field.type() == FieldType.WHOLE && Math.abs(value) >= MAX_EXACT_WHOLE)) {
            throw line.mistake(typed + " is too large to compare exactly. If '" + field.name()
                    + "' holds codes, read it as nominal.");
        }
        return new Amount(input.position(), value, value);
    }

    private static Optional<Double> number(String typed) {
        try {
            return Optional.of(new BigDecimal(typed.replaceFirst("^[-\u2212\u2013] ?", "-")).doubleValue());
        } catch (NumberFormatException notANumber) {
            return Optional.empty();
        }
    }

    private static Amount date(String typed, Names.Input input, Tokens line) {
        Matcher parts = DATE.matcher(typed);
        boolean days = input.field().type() == FieldType.DATE;
        String mistake = "'" + input.field().name() + "' holds dates, but '" + typed
                + "' is not one in the form 2024-03-31" + (days ? "." : " or 2024-03-31 14:30.");
        if (!parts.matches() || (days && parts.group(4) != null)) {
            throw line.mistake(mistake);
        }
        try {
            double day = (double) LocalDate.of(
                            Integer.parseInt(parts.group(1)),
                            Integer.parseInt(parts.group(2)),
                            Integer.parseInt(parts.group(3)))
                    .toEpochDay();
            if (parts.group(4) == null) {
                return days
                        ? new Amount(input.position(), day, day)
                        : new Amount(input.position(), day * MICROS_A_DAY, (day + 1) * MICROS_A_DAY);
            }
            LocalTime time = LocalTime.parse(parts.group(4).replaceFirst("^(?=\\d:)", "0"));
            double moment = day * MICROS_A_DAY + (double) ChronoUnit.MICROS.between(LocalTime.MIDNIGHT, time);
            return new Amount(input.position(), moment, moment);
        } catch (DateTimeException impossible) {
            throw line.mistake(mistake);
        }
    }

    /** Holds for every value that is not missing. */
    static Requirement known(Names.Input input) {
        double least = input.field().type() == FieldType.DATE ? (double) LocalDate.MIN.toEpochDay() : -Double.MAX_VALUE;
        return Requirement.all(new Compare(input.position(), Operator.AT_LEAST, least));
    }

    /** A day stands for all its moments, so "at most" reaches to its end. */
    Condition bound(Operator operator) {
        if (end > value && (operator == Operator.AT_MOST || operator == Operator.MORE)) {
            return new Compare(input, operator == Operator.MORE ? Operator.AT_LEAST : Operator.LESS, end);
        }
        return new Compare(input, operator, value);
    }

    Requirement compared(Operator operator) {
        boolean equality = operator == Operator.EQUAL || operator == Operator.UNEQUAL;
        return end > value && equality ? through(this, operator == Operator.UNEQUAL) : Requirement.all(bound(operator));
    }

    /** From this to another, both included. */
    Requirement through(Amount last, boolean negated) {
        return negated
                ? Requirement.either(List.of(compared(Operator.LESS), last.compared(Operator.MORE)))
                : Requirement.all(bound(Operator.AT_LEAST), last.bound(Operator.AT_MOST));
    }
}
