package org.polymine.warehouse.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;

/**
 * A table in the Attribute-Relation File Format, with dense or sparse rows.
 *
 * @param dataLine the line of {@code @data}
 */
record ArffTable(TextFile file, List<ArffAttribute> attributes, long dataLine) implements RowSource {
    static ArffTable open(TextFile file, long skipLines) {
        List<ArffAttribute> attributes = new ArrayList<>();
        try (Characters in = new Characters(file)) {
            StringBuilder text = new StringBuilder();
            for (long number = 1; in.readLine(text); number++) {
                ArffLine line = new ArffLine(file, number, text.toString());
                if (number <= skipLines || line.atEnd()) {
                    continue;
                }
                switch (line.word().toLowerCase(Locale.ROOT)) {
                    case "@relation" -> {}
                    case "@attribute" -> attributes.add(ArffAttribute.parse(line));
                    case "@data" -> {
                        if (attributes.isEmpty() || !line.atEnd()) {
                            throw line.refuse("@data must follow the @attribute lines, on a line of its own.");
                        }
                        return new ArffTable(file, attributes, number);
                    }
                    default ->
                        throw line.refuse("expected @relation, @attribute or @data, but found " + Phrases.quote(text)
                                + ". If the file is not ARFF, give --file-format delimited.");
                }
                if (attributes.size() > Limits.ROW_CELLS) {
                    throw line.refuse(
                            "there are more than the limit of " + Phrases.count(Limits.ROW_CELLS, "attribute") + ".");
                }
            }
        }
        throw file.refuse("has no @data line, so it is not a complete ARFF file.");
    }

    /** Whether the first line that is neither blank nor a comment opens an ARFF header. */
    static boolean begins(TextFile file) {
        try (Characters in = new Characters(file)) {
            StringBuilder text = new StringBuilder();
            while (in.readLine(text) && in.line() < 1000) {
                if (!new ArffLine(file, 0, text.toString()).atEnd()) {
                    return text.toString().strip().toLowerCase(Locale.ROOT).startsWith("@relation ");
                }
            }
            return false;
        }
    }

    @Override
    public List<String> names() {
        return declared().stream().map(Field::name).toList();
    }

    @Override
    public List<Field> declared() {
        return attributes.stream().map(ArffAttribute::field).toList();
    }

    @Override
    public void read(Predicate<Row> action, Consumer<String> notes) {
        List<BiFunction<String, ArffLine, String>> checkers =
                attributes.stream().map(ArffAttribute::checker).toList();
        Row row = new Row(file);
        try (Characters in = new Characters(file)) {
            StringBuilder text = new StringBuilder();
            for (long number = 1; in.readLine(text); number++) {
                ArffLine line = new ArffLine(file, number, text.toString());
                if (number <= dataLine || line.atEnd()) {
                    continue;
                }
                row.start(number);
                if (line.skip('{')) {
                    readSparse(line, checkers, row);
                } else {
                    readDense(line, checkers, row);
                }
                if (!line.atEnd()) {
                    throw line.refuse("the row goes on after its values. Quote a value that holds a brace;"
                            + " write a row's weight as an attribute of its own.");
                }
                if (!action.test(row)) {
                    return;
                }
            }
        }
    }

    private void readDense(ArffLine line, List<BiFunction<String, ArffLine, String>> checkers, Row row) {
        List<@Nullable String> values = line.values(attributes.size() == 1);
        boolean trailingComma = values.size() == attributes.size() + 1 && values.get(attributes.size()) == null;
        if (values.size() != attributes.size() && !trailingComma) {
            throw line.refuse("the row has " + Phrases.count(values.size(), "value") + " for "
                    + Phrases.count(attributes.size(), "attribute")
                    + ". Quote a value that holds a comma, and write a missing one as ?.");
        }
        for (int i = 0; i < attributes.size(); i++) {
            add(values.get(i), checkers.get(i), line, row);
        }
    }

    private void readSparse(ArffLine line, List<BiFunction<String, ArffLine, String>> checkers, Row row) {
        while (!line.skip('}')) {
            String index = line.word();
            int column = index.matches("[0-9]{1,9}") ? Integer.parseInt(index) : -1;
            if (column < row.size() || column >= attributes.size()) {
                throw line.refuse("a sparse row needs rising attribute numbers from 0 to " + (attributes.size() - 1)
                        + " and a closing }, but has " + Phrases.quote(index) + ".");
            }
            fillZeros(row, column);
            add(line.value(false), checkers.get(column), line, row);
            line.skip(',');
        }
        fillZeros(row, attributes.size());
    }

    private void fillZeros(Row row, int until) {
        while (row.size() < until) {
            attributes.get(row.size()).addZero(row);
        }
    }

    private static void add(
            @Nullable String value, BiFunction<String, ArffLine, String> checker, ArffLine line, Row row) {
        if (value == null) {
            row.addMissing();
        } else {
            row.add(checker.apply(value, line));
        }
    }
}
