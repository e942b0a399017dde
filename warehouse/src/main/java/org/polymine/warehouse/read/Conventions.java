package org.polymine.warehouse.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.polymine.warehouse.read.Evidence.Readings;

/**
 * Settles the decimal mark or the order of day and month for each column: by the option, else by the column's own
 * values, else by the other columns, else by what the kind of file implies. What is still open is refused.
 */
final class Conventions {
    private final Scale scale;
    private final Survey survey;
    private final ReadOptions options;
    private final Set<Boolean> shown = new HashSet<>();
    private final Set<Boolean> used = new HashSet<>();
    private final List<String> byFirst = new ArrayList<>();
    private final List<String> bySecond = new ArrayList<>();

    Conventions(Scale scale, Survey survey, ReadOptions options) {
        this.scale = scale;
        this.survey = survey;
        this.options = options;
    }

    /** Learns from a column of this scale. All are shown before any is settled. */
    void learnFrom(int column) {
        Readings readings = scale.readings(survey.column(column).evidence());
        if (readings.firstOnly > 0) {
            shown.add(true);
        }
        if (readings.secondOnly > 0) {
            shown.add(false);
        }
    }

    /** Whether the column follows the first convention: a decimal point, or the day first. */
    boolean settle(int column, String name) {
        Readings readings = scale.readings(survey.column(column).evidence());
        if (!survey.source().declared().isEmpty() && options.get(scale.option) == null) {
            return true;
        }
        if (scale == Scale.NUMBERS && survey.source().spellsNumbers() && options.get(scale.option) == null) {
            // A guess of commas would turn the file's own 1.125 into 1125.
            if (readings.secondOnly > 0) {
                throw survey.source()
                        .file()
                        .refuseColumn(
                                name,
                                survey.locate(column, 1, cell -> scale.reads(cell, false) && !scale.reads(cell, true))
                                        + " is text with a decimal comma. Give --decimal comma to read it as a number, or --type "
                                        + Phrases.argument(name) + "=text.");
            }
            return true;
        }
        if (options.get(scale.option) != null || !readings.conventionMatters()) {
            return !options.is(scale.option, scale.convention(false));
        }
        if (readings.firstOnly > 0 && readings.secondOnly > 0) {
            throw survey.source()
                    .file()
                    .refuseColumn(
                            name,
                            "its " + scale.noun() + " are written in two ways: "
                                    + survey.locate(
                                            column, 1, cell -> scale.reads(cell, true) && !scale.reads(cell, false))
                                    + " and "
                                    + survey.locate(
                                            column, 1, cell -> scale.reads(cell, false) && !scale.reads(cell, true))
                                    + ". Write them alike, or give --type " + Phrases.argument(name) + "=text.");
        }
        boolean proven = readings.firstOnly + readings.secondOnly > 0;
        boolean first = proven ? readings.firstOnly > 0 : presume(column, name, readings);
        used.add(first);
        boolean usual = scale == Scale.NUMBERS && first && (proven || hasOnlyPoints(column));
        if (!usual) {
            (first ? byFirst : bySecond).add(name);
        }
        return first;
    }

    private boolean presume(int column, String name, Readings readings) {
        if (shown.size() == 1) {
            return shown.contains(true);
        }
        boolean implied = scale == Scale.NUMBERS
                ? impliesPoint(column, readings)
                : survey.column(column).evidence().dottedDates == readings.total();
        if (!implied) {
            throw survey.source()
                    .file()
                    .refuseColumn(
                            name,
                            survey.locate(column, 1, scale::isAmbiguous)
                                    + (scale == Scale.NUMBERS
                                            ? " could have a decimal mark or a thousands mark"
                                            : " could have the day or the month first")
                                    + ", and nothing else in the file tells which. Give " + scale.advice() + ".");
        }
        return true;
    }

    /** Those who write decimal commas separate with semicolons; 980 beside 1.250 is suspect with any separator but a comma. */
    private boolean impliesPoint(int column, Readings readings) {
        char separator = survey.source() instanceof DelimitedTable table
                ? table.dialect().separator()
                : ',';
        return separator == ',' || (separator != ';' && readings.same == 0 && hasOnlyPoints(column));
    }

    private boolean hasOnlyPoints(int column) {
        return !survey.column(column).evidence().commas;
    }

    void describe(Findings findings) {
        if (used.size() == 1 || (used.isEmpty() && scale == Scale.NUMBERS && options.get(scale.option) == null)) {
            findings.settle(scale.option, scale.convention(!used.contains(false)));
        }
        note(
                byFirst,
                scale == Scale.NUMBERS ? "Commas were read as thousands marks" : "The day was read before the month",
                false,
                findings);
        note(
                bySecond,
                scale == Scale.NUMBERS ? "Numbers were read with a decimal comma" : "The month was read before the day",
                true,
                findings);
    }

    private void note(List<String> names, String reading, boolean otherIsFirst, Findings findings) {
        if (!names.isEmpty()) {
            findings.note(reading + " in " + Phrases.quoteAll(names) + ". Give --" + scale.option + " "
                    + scale.convention(otherIsFirst) + " if that is wrong.");
        }
    }
}
