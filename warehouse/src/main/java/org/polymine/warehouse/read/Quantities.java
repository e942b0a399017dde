package org.polymine.warehouse.read;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.FieldType;

/** Plans the columns of numbers and dates, and accounts for every cell of theirs that is neither. */
final class Quantities {
    private static final int MOST_CODES = 1000;

    private final Survey survey;
    private final ReadOptions options;
    private final Findings findings;
    private final Map<Integer, Scale> scales = new HashMap<>();
    private final Map<Scale, Conventions> conventions = new EnumMap<>(Scale.class);
    private final ScaleGuesser guesser;
    private final QuantityNotes notes = new QuantityNotes();

    Quantities(Survey survey, List<Request> requests, ReadOptions options, Findings findings) {
        this.survey = survey;
        this.options = options;
        this.findings = findings;
        this.guesser = new ScaleGuesser(survey, findings);
        for (Request request : requests) {
            Scale scale = scale(request);
            if (scale != null) {
                scales.put(request.position(), scale);
                conventions(scale).learnFrom(request.position());
            }
        }
    }

    private Conventions conventions(Scale scale) {
        return conventions.computeIfAbsent(scale, key -> new Conventions(key, survey, options));
    }

    private @Nullable Scale scale(Request request) {
        FieldType wanted = request.wanted();
        if (wanted == null) {
            return request.stored() == FieldType.TEXT ? null : guesser.guess(request);
        }
        if (request.stored() == FieldType.WHOLE
                && request.forced() == null
                && request.existing() == null
                && survey.column(request.position()).evidence().oversized) {
            // As real numbers these would be rounded.
            return null;
        }
        return switch (wanted) {
            case NUMERIC, WHOLE -> Scale.NUMBERS;
            case DATE, TIMESTAMP -> Scale.DATES;
            case NOMINAL, TEXT, ITEMS -> null;
        };
    }

    /** The plan of a column of numbers or dates, with no role yet; null for any other. */
    @Nullable
    ColumnPlan plan(Request request) {
        Scale scale = scales.get(request.position());
        if (scale == null) {
            return null;
        }
        Evidence evidence = survey.column(request.position()).evidence();
        boolean first = conventions(scale).settle(request.position(), request.name());
        FieldType type = scale == Scale.NUMBERS ? numberType(request, evidence, first) : dateType(request, evidence);
        long strays = evidence.present() - scale.readings(evidence).fitting(first);
        if (strays > 0) {
            accountForStrays(
                    request,
                    scale,
                    type,
                    strays,
                    survey.listStrays(request.position(), strays, cell -> !scale.reads(cell, first)));
        }
        notes.add(request.name(), scale, evidence);
        if (scale == Scale.NUMBERS && request.wanted() == null) {
            findMergedSpellings(request, first);
        }
        return new ColumnPlan(request.position(), Field.of(request.name(), type), first);
    }

    /** 250.1 and 250.10 are one measurement, but two codes. Only a column with few enough values can be codes. */
    private void findMergedSpellings(Request request, boolean point) {
        ColumnSurvey column = survey.column(request.position());
        if (column.distinct() >= MOST_CODES) {
            return;
        }
        Vocabulary texts =
                column.vocabulary() == null ? survey.collectTexts(request.position(), MOST_CODES) : column.vocabulary();
        if (texts.size() >= MOST_CODES) {
            return;
        }
        NumberText number = new NumberText();
        Map<Number, String> spellings = new HashMap<>();
        for (String text : texts.texts()) {
            if (number.scan(Cell.of(text), point ? '.' : ',')) {
                Number value = number.whole() == Long.MIN_VALUE ? (Number) number.value() : (Number) number.whole();
                String other = spellings.putIfAbsent(value, text);
                if (other != null) {
                    findings.merged(request.name(), other, text);
                    return;
                }
            }
        }
    }

    private FieldType numberType(Request request, Evidence evidence, boolean point) {
        boolean fractions = point ? evidence.fractionWithPoint : evidence.fractionWithComma;
        if (request.forced() == FieldType.WHOLE && (fractions || evidence.oversized)) {
            NumberText number = new NumberText();
            refuseAny(
                    request,
                    cell -> number.scan(cell, point ? '.' : ',') && number.whole() == Long.MIN_VALUE,
                    " is not a whole number of up to 18 digits. Give --type " + Phrases.argument(request.name())
                            + "=numeric.");
            return FieldType.WHOLE;
        }
        boolean appendsCodes = request.forced() == null
                && request.existing() != null
                && request.declared() == null
                && request.stored() != FieldType.NUMERIC
                && (request.stored() != FieldType.WHOLE || evidence.oversized)
                && evidence.hasCodes();
        if (appendsCodes) {
            refuseAny(
                    request,
                    ScaleGuesser::isCode,
                    " is a code, which the table's column of numbers would change." + " Give --type "
                            + Phrases.argument(request.name()) + "=numeric if it is a number.");
        }
        boolean whole = request.wanted() == null ? evidence.values > 0 : request.wanted() == FieldType.WHOLE;
        return whole && !fractions && !evidence.oversized ? FieldType.WHOLE : FieldType.NUMERIC;
    }

    private FieldType dateType(Request request, Evidence evidence) {
        if (request.forced() == FieldType.DATE && evidence.timed) {
            findings.note("The times of day in " + Phrases.quote(request.name()) + " were left out, as --type asks.");
            return FieldType.DATE;
        }
        return evidence.timed || request.wanted() == FieldType.TIMESTAMP ? FieldType.TIMESTAMP : FieldType.DATE;
    }

    private void refuseAny(Request request, Predicate<Cell> unfit, String complaint) {
        String place = survey.locate(request.position(), 1, unfit);
        if (!place.isEmpty()) {
            throw survey.source().file().refuseColumn(request.name(), place + complaint);
        }
    }

    private void accountForStrays(Request request, Scale scale, FieldType type, long strays, String places) {
        String name = request.name();
        if (strays == survey.column(request.position()).evidence().present() && request.forced() != null) {
            throw survey.source()
                    .file()
                    .refuseColumn(name, "none of its values can be read as " + scale.noun() + ": " + places + ".");
        }
        if (request.forced() != null) {
            findings.note(Phrases.were(strays, "value") + " read as missing in " + Phrases.quote(name)
                    + ", as --type asks: " + places + ".");
            return;
        }
        throw survey.source()
                .file()
                .refuseColumn(
                        name,
                        "a column of " + scale.noun() + " holds " + places + ". Correct "
                                + (strays == 1 ? "it" : "them") + ", or give --type " + Phrases.argument(name) + "="
                                + type.id()
                                + " to read such values as missing"
                                + (request.existing() == null
                                        ? ", or --type " + Phrases.argument(name) + "=text to keep them."
                                        : "."));
    }

    void describe() {
        guesser.describe();
        for (Scale scale : Scale.values()) {
            conventions(scale).describe(findings);
        }
        notes.describe(findings);
    }
}
