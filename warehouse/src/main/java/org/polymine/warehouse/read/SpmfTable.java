package org.polymine.warehouse.read;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;

/**
 * Sequences in SPMF's format, as a row for each item: one sequence a line, where -1 ends an element and -2 the sequence. A
 * sequence with no items has one row with no item, so that it still counts.
 *
 * @param itemNames what {@code @ITEM=} lines call the items
 * @param timed whether each element begins with its time, as in {@code <12>}
 */
record SpmfTable(TextFile file, long skipLines, Map<String, String> itemNames, boolean timed) implements RowSource {
    private static final String NAMING = "@ITEM=";
    private static final String END_OF_ELEMENT = "-1";
    private static final String END_OF_SEQUENCE = "-2";
    private static final Pattern STAMP = Pattern.compile("<-?[0-9]{1,18}>");

    static SpmfTable open(TextFile file, long skipLines) {
        Map<String, String> names = new HashMap<>();
        try (Characters in = new Characters(file)) {
            StringBuilder text = new StringBuilder();
            for (long number = 1; in.readLine(text); number++) {
                String line = number <= skipLines ? "" : clean(text);
                if (line.startsWith(NAMING)) {
                    String[] parts = line.split("=", 3);
                    if (parts.length < 3
                            || parts[2].isBlank()
                            || names.put(parts[1].strip(), parts[2].strip()) != null) {
                        throw file.refuse(
                                number,
                                "an item is named once, as in @ITEM=7=apple, but the line is " + Phrases.quote(line)
                                        + ".");
                    }
                } else if (holdsData(line) && !line.equals(END_OF_SEQUENCE)) {
                    return new SpmfTable(file, skipLines, names, line.startsWith("<"));
                }
            }
        }
        throw file.refuse("has no sequence with an item.");
    }

    private static String clean(StringBuilder line) {
        for (int at = 0; at < line.length(); at++) {
            if (Cell.isSpace(line.charAt(at))) {
                line.setCharAt(at, ' ');
            }
        }
        return Normalizer.normalize(line, Normalizer.Form.NFC).strip();
    }

    private static boolean holdsData(String line) {
        return !line.isEmpty() && "#%@".indexOf(line.charAt(0)) < 0;
    }

    @Override
    public List<String> names() {
        return declared().stream().map(Field::name).toList();
    }

    @Override
    public List<Field> declared() {
        return List.of(
                Field.of("sequence", FieldType.WHOLE).withRole(Role.TRANSACTION),
                Field.of(timed ? "time" : "position", FieldType.WHOLE).withRole(Role.TIME),
                Field.nominal("item", List.of()).withRole(Role.ITEM));
    }

    @Override
    public boolean declaresRoles() {
        return true;
    }

    @Override
    public void read(Predicate<Row> action, Consumer<String> notes) {
        Row row = new Row(file);
        long sequences = 0;
        boolean begun = false;
        try (Characters in = new Characters(file)) {
            StringBuilder text = new StringBuilder();
            for (long number = 1; in.readLine(text); number++) {
                String line = number <= skipLines ? "" : clean(text);
                if (holdsData(line)) {
                    begun |= !line.equals(END_OF_SEQUENCE);
                    if (!readSequence(line, number, Long.toString(++sequences), row, action)) {
                        return;
                    }
                } else if (begun && line.startsWith(NAMING)) {
                    throw file.refuse(
                            number, "items must be named before the first sequence. Move the @ITEM lines up.");
                }
            }
        }
    }

    private boolean readSequence(String line, long number, String sequence, Row row, Predicate<Row> action) {
        if (!line.equals(END_OF_SEQUENCE) && !line.endsWith(" " + END_OF_SEQUENCE)) {
            throw file.refuse(
                    number,
                    "a sequence must end with -2, as in '1 2 -1 3 -1 -2', but the line is " + Phrases.quote(line)
                            + ". If it is cut off, mend it; if the file is not in SPMF's format, give --layout table or baskets.");
        }
        StringTokenizer words = new StringTokenizer(line.substring(0, line.length() - END_OF_SEQUENCE.length()), " ");
        long time = timed ? Long.MIN_VALUE : 1;
        boolean atStart = true;
        boolean empty = true;
        while (words.hasMoreTokens()) {
            String word = words.nextToken();
            if (word.equals(END_OF_ELEMENT)) {
                time += timed ? 0 : 1;
                atStart = true;
            } else if (timed && atStart) {
                time = stamp(word, time, number);
                atStart = false;
            } else {
                empty = false;
                row.start(number);
                row.add(sequence);
                row.add(Long.toString(time));
                row.add(item(word, number));
                if (!action.test(row)) {
                    return false;
                }
            }
        }
        if (empty) {
            row.start(number);
            row.add(sequence);
            row.addMissing();
            row.addMissing();
        }
        return !empty || action.test(row);
    }

    private long stamp(String word, long previous, long number) {
        long time = STAMP.matcher(word).matches() ? Long.parseLong(word, 1, word.length() - 1, 10) : previous;
        if (time <= previous) {
            throw file.refuse(
                    number,
                    "the first element has a time, so each must begin with a whole number such as <12> that is above the one"
                            + " before, but one begins with " + Phrases.quote(word) + ".");
        }
        return time;
    }

    private String item(String word, long number) {
        if (word.equals(END_OF_SEQUENCE)) {
            throw file.refuse(number, "the line goes on after -2. Give each sequence a line of its own.");
        } else if (word.startsWith("<") && word.endsWith(">")) {
            throw file.refuse(
                    number,
                    "the time " + Phrases.quote(word)
                            + " is out of place. Either every element begins with one, or none does.");
        }
        return itemNames.getOrDefault(word, word);
    }
}
