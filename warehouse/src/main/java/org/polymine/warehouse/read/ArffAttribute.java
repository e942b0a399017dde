package org.polymine.warehouse.read;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;
import java.util.function.BiFunction;
import org.polymine.api.Field;
import org.polymine.api.FieldType;

/** One {@code @attribute} line. The pattern is that of a date, and otherwise empty. */
record ArffAttribute(Field field, String pattern) {
    private static final String ISO_PATTERN = "yyyy-MM-dd'T'HH:mm:ss";

    /** Parses what follows the keyword. */
    static ArffAttribute parse(ArffLine line) {
        String name = line.word();
        if (line.skip('{')) {
            return new ArffAttribute(Field.nominal(name, labels(line, name)), "");
        }
        String type = line.word();
        return switch (type.toLowerCase(Locale.ROOT)) {
            case "numeric", "real" -> new ArffAttribute(Field.of(name, FieldType.NUMERIC), "");
            case "integer" -> new ArffAttribute(Field.of(name, FieldType.WHOLE), "");
            case "string" -> new ArffAttribute(Field.of(name, FieldType.TEXT), "");
            case "date" -> date(line, name);
            default ->
                throw line.refuse("attribute " + Phrases.quote(name) + " has the type " + Phrases.quote(type)
                        + ". The supported types are numeric, real, integer, string, date and a list of labels in braces;"
                        + " a name with spaces needs quotes.");
        };
    }

    private static List<String> labels(ArffLine line, String name) {
        Set<String> labels = new LinkedHashSet<>();
        for (String label : line.values(false)) {
            if (label != null) {
                labels.add(label);
            }
        }
        if (!line.skip('}')) {
            throw line.refuse("the labels of " + Phrases.quote(name) + " must end with } on the same line.");
        }
        return List.copyOf(labels);
    }

    private static ArffAttribute date(ArffLine line, String name) {
        String pattern = line.value(false);
        ArffAttribute attribute =
                new ArffAttribute(Field.of(name, FieldType.DATE), pattern == null ? ISO_PATTERN : pattern);
        try {
            attribute.dateFormat();
            return attribute;
        } catch (IllegalArgumentException invalid) {
            throw line.refuse(
                    "the date pattern " + Phrases.quote(attribute.pattern) + " is not valid: " + invalid.getMessage());
        }
    }

    /** Adds what a sparse row means by leaving this attribute out: the value numbered zero. */
    void addZero(Row row) {
        switch (field.type()) {
            case NOMINAL -> field.labels().stream().findFirst().ifPresentOrElse(row::add, row::addMissing);
            case TEXT -> row.add("");
            case DATE -> row.add("1970-01-01");
            default -> row.add("0");
        }
    }

    /** Checks values and gives dates in ISO form. For one thread. */
    BiFunction<String, ArffLine, String> checker() {
        if (field.type() == FieldType.NOMINAL) {
            Set<String> labels = Set.copyOf(field.labels());
            return (value, line) -> {
                if (!labels.contains(value)) {
                    throw line.refuse(Phrases.quote(value) + " is not among the labels declared for "
                            + Phrases.quote(field.name()) + ". Add it to the @attribute line, or correct it.");
                }
                return value;
            };
        }
        if (pattern.isEmpty()) {
            return (value, line) -> value;
        }
        SimpleDateFormat format = dateFormat();
        return (value, line) -> {
            ParsePosition position = new ParsePosition(0);
            Date date = format.parse(value, position);
            if (date == null || position.getIndex() < value.length()) {
                throw line.refuse(Phrases.quote(value) + " in " + Phrases.quote(field.name())
                        + " is not a date of the declared pattern " + Phrases.quote(pattern) + ".");
            }
            return LocalDateTime.ofInstant(date.toInstant(), ZoneOffset.UTC).toString();
        };
    }

    /** ARFF defines its patterns as those of this class, which differ from those of java.time. */
    private SimpleDateFormat dateFormat() {
        GregorianCalendar calendar = new GregorianCalendar(TimeZone.getTimeZone(ZoneOffset.UTC), Locale.ROOT);
        calendar.setGregorianChange(Date.from(Instant.ofEpochMilli(Long.MIN_VALUE)));
        calendar.setLenient(false);
        SimpleDateFormat format = new SimpleDateFormat(pattern, Locale.US);
        format.setCalendar(calendar);
        format.set2DigitYearStart(Date.from(Instant.parse(DateText.FIRST_SHORT_YEAR + "-01-01T00:00:00Z")));
        return format;
    }
}
