package org.polymine.warehouse.read;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Guesses whether a column holds numbers, dates or words, and explains words that a user may have expected to be numbers. */
final class ScaleGuesser {
    /** An explanation may have to read the file again to name lines. */
    private static final int MOST_EXPLAINED = 10;

    private final Survey survey;
    private final Findings findings;
    private final List<String> unexplained = new ArrayList<>();
    private int keptAsWords;

    ScaleGuesser(Survey survey, Findings findings) {
        this.survey = survey;
        this.findings = findings;
    }

    /** Null for a column of words. */
    @Nullable
    Scale guess(Request request) {
        ColumnSurvey column = survey.column(request.position());
        Evidence evidence = column.evidence();
        Scale scale = evidence.dates.total() > evidence.numbers.total() ? Scale.DATES : Scale.NUMBERS;
        long fitting = scale.readings(evidence).total();
        long strays = evidence.present() - fitting;
        if (evidence.values == 0) {
            return Scale.NUMBERS;
        }
        if (fitting <= strays || fitting == evidence.infinities) {
            if (2 * evidence.wordsAfterNumbers > evidence.values) {
                keepAsWords(
                        request,
                        () -> "its numbers have a unit beside them, as in "
                                + evidence.words.iterator().next()
                                + ". Move the unit to the header to have them read as numbers.");
            }
            return null;
        }
        if (scale == Scale.NUMBERS && evidence.hasCodes()) {
            return keepAsWords(
                    request,
                    () -> "it holds codes such as " + survey.locate(request.position(), 1, ScaleGuesser::isCode)
                            + ". Give --type " + Phrases.argument(request.name()) + "=numeric to read numbers.");
        }
        if (evidence.currencies.size() > 1) {
            return keepAsWords(request, () -> "its amounts are in different currencies.");
        }
        if (strays == 0 || areFewStrays(request, column, fitting, strays)) {
            return scale;
        }
        return keepAsWords(
                request,
                () -> "beside " + scale.noun() + " it holds " + Phrases.count(strays, "other value") + ": "
                        + survey.listStrays(
                                request.position(),
                                strays,
                                cell -> !scale.reads(cell, true) && !scale.reads(cell, false))
                        + ". Give --type " + Phrases.argument(request.name()) + "="
                        + (scale == Scale.NUMBERS ? "numeric" : "timestamp")
                        + " to read those as missing.");
    }

    /** Tells slips in a measured column from categories such as 0, 1, 2, 3+, and from codes. */
    private static boolean areFewStrays(Request request, ColumnSurvey column, long fitting, long strays) {
        Evidence evidence = column.evidence();
        boolean few = strays <= 2
                ? fitting >= 3 * strays
                : 20 * strays <= fitting && evidence.words.size() <= Evidence.MOST_WORDS;
        boolean categories = column.distinct() <= 20
                && evidence.values >= 2 * column.distinct()
                && !evidence.fractionWithPoint
                && evidence.dates.total() == 0;
        return few && !categories && !evidence.monthOnly && !Names.suggestsCodes(request.name());
    }

    private @Nullable Scale keepAsWords(Request request, Supplier<String> reason) {
        if (++keptAsWords <= MOST_EXPLAINED) {
            findings.note("Column " + Phrases.quote(request.name()) + " was read as words, because " + reason.get());
        } else {
            unexplained.add(request.name());
        }
        return null;
    }

    static boolean isCode(Cell cell) {
        NumberText number = new NumberText();
        if (!number.scan(cell, '.')) {
            return Evidence.isAddress(cell);
        }
        return number.isCode() || (number.isOversized() && !number.isFractional());
    }

    void describe() {
        if (!unexplained.isEmpty()) {
            findings.note("Codes or words among the values also kept " + Phrases.quoteAll(unexplained)
                    + " from being numbers or dates.");
        }
    }
}
