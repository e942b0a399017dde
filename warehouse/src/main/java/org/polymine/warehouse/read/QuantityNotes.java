package org.polymine.warehouse.read;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The liberties taken with numbers and dates, each told once for all the columns that it concerns. */
final class QuantityNotes {
    private final Map<String, List<String>> columnsByReading = new LinkedHashMap<>();

    void add(String column, Scale scale, Evidence evidence) {
        boolean numbers = scale == Scale.NUMBERS;
        add(column, evidence.values == 0, "Every value is missing");
        add(
                column,
                evidence.marks > 0,
                Phrases.quoteAll(evidence.markSpellings) + (evidence.markSpellings.size() == 1 ? " was" : " were")
                        + " read as missing");
        add(column, numbers && evidence.percent, "Percentages were read as fractions (5% is 0.05)");
        add(column, numbers && !evidence.currencies.isEmpty(), "The currency sign was left out");
        add(column, numbers && evidence.infinities > 0, "There are infinite values");
        add(column, !numbers && evidence.zoned, "Times with an offset were converted to UTC");
        add(column, !numbers && evidence.monthOnly, "A month was read as its first day");
        add(
                column,
                !numbers && evidence.shortYear,
                "Two-digit years were read as " + DateText.FIRST_SHORT_YEAR + " to "
                        + (DateText.FIRST_SHORT_YEAR + 99));
    }

    private void add(String column, boolean applies, String reading) {
        if (applies) {
            columnsByReading.computeIfAbsent(reading, key -> new ArrayList<>()).add(column);
        }
    }

    void describe(Findings findings) {
        columnsByReading.forEach(
                (reading, columns) -> findings.note(reading + " in " + Phrases.quoteAll(columns) + "."));
    }
}
