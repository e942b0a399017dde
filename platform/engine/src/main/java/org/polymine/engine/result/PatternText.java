package org.polymine.engine.result;

import java.util.Arrays;
import java.util.List;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.engine.table.Cells;

/**
 * Spells a column of sequential patterns, as in {@code (beep, leak) then (swap)}. A name with a bracket, or one that CSV
 * would quote, stands in quotes, so that no two patterns have the same text.
 */
final class PatternText {
    private final List<String> labels;
    private final List<String> spelled;

    /** The code between two elements. */
    private final int then;

    PatternText(Field patterns) {
        then = patterns.labels().size() - 1;
        labels = patterns.labels().subList(0, then);
        spelled = labels.stream().map(PatternText::spell).toList();
    }

    private static String spell(String item) {
        return item.contains("(") || item.contains(")") ? '"' + item.replace("\"", "\"\"") + '"' : Cells.quoted(item);
    }

    Field itemsField(String name) {
        return Field.items(name, labels);
    }

    int elements(Column.Items patterns, int row) {
        int elements = 1;
        for (int at = patterns.start(row); at < patterns.end(row); at++) {
            elements += patterns.code(at) == then ? 1 : 0;
        }
        return elements;
    }

    Column texts(Column.Items patterns) {
        String[] texts = new String[patterns.size()];
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < texts.length; row++) {
            text.setLength(0);
            String before = "(";
            for (int at = patterns.start(row); at < patterns.end(row); at++) {
                if (patterns.code(at) == then) {
                    before = ") then (";
                } else {
                    text.append(before).append(spelled.get(patterns.code(at)));
                    before = ", ";
                }
            }
            texts[row] = text.append(')').toString();
        }
        return new Column.Text(texts);
    }

    /** The different items of each pattern. */
    Column items(Column.Items patterns) {
        int[] starts = new int[patterns.size() + 1];
        int[] codes = new int[patterns.start(patterns.size())];
        int size = 0;
        for (int row = 0; row < patterns.size(); row++) {
            int[] all = patterns.get(row);
            Arrays.sort(all);
            for (int i = 0; i < all.length && all[i] != then; i++) {
                if (i == 0 || all[i] != all[i - 1]) {
                    codes[size++] = all[i];
                }
            }
            starts[row + 1] = size;
        }
        return new Column.Items(starts, codes);
    }
}
