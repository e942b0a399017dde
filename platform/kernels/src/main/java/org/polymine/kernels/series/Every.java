package org.polymine.kernels.series;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;

/** The step that a user asks for. Each time then counts as the start of the step that it lies in. */
public enum Every {
    AUTO,
    HOUR,
    DAY,
    BUSINESS_DAY,
    WEEK,
    MONTH,
    QUARTER,
    YEAR;

    /** Weeks start on Monday, and a weekend belongs to the business day before it. */
    public double start(double time, FieldType type) {
        if (this == AUTO || Double.isNaN(time)) {
            return time;
        }
        double dayLength = Cadence.dayLength(type);
        LocalDate date = Cadence.date(time, type);
        int weekday = date.getDayOfWeek().getValue() - 1;
        return switch (this) {
            case AUTO, HOUR -> Math.floor(time / (dayLength / 24)) * (dayLength / 24);
            case DAY -> dayLength * date.toEpochDay();
            case BUSINESS_DAY -> dayLength * (date.toEpochDay() - Math.max(0, weekday - 4));
            case WEEK -> dayLength * (date.toEpochDay() - weekday);
            case MONTH -> dayLength * date.withDayOfMonth(1).toEpochDay();
            case QUARTER ->
                dayLength
                        * date.withDayOfMonth(1)
                                .with(date.getMonth().firstMonthOfQuarter())
                                .toEpochDay();
            case YEAR -> dayLength * date.withDayOfYear(1).toEpochDay();
        };
    }

    /** This step or, for {@link #AUTO}, the one that some runs of ascending, distinct times keep to. */
    public Optional<Cadence> cadence(List<double[]> runs, FieldType type) {
        double dayLength = Cadence.dayLength(type);
        return switch (this) {
            case AUTO -> Cadence.find(runs, type);
            case HOUR -> Optional.of(new Cadence(type, Cadence.Unit.PLAIN, dayLength / 24, 0));
            case DAY -> Optional.of(new Cadence(type, Cadence.Unit.PLAIN, dayLength, 0));
            case BUSINESS_DAY -> Optional.of(new Cadence(type, Cadence.Unit.BUSINESS_DAY, 1, 0));
            case WEEK -> Optional.of(new Cadence(type, Cadence.Unit.PLAIN, 7 * dayLength, 0));
            case MONTH -> Optional.of(new Cadence(type, Cadence.Unit.MONTH, 1, 1));
            case QUARTER -> Optional.of(new Cadence(type, Cadence.Unit.MONTH, 3, 1));
            case YEAR -> Optional.of(new Cadence(type, Cadence.Unit.MONTH, 12, 1));
        };
    }

    void requireFit(String column, FieldType type) {
        if (this != AUTO && type != FieldType.TIMESTAMP && (type != FieldType.DATE || this == HOUR)) {
            throw new RefusedException(
                    "The parameter every needs " + (this == HOUR ? "timestamps" : "dates") + ", but '" + column
                            + "' is of type " + type.id() + ". Leave it out, or name another time column.");
        }
    }
}
