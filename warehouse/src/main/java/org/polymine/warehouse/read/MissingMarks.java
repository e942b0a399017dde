package org.polymine.warehouse.read;

import java.util.Locale;
import java.util.Set;

/** Words that mean "missing" in a column of numbers or dates. In a column of words they are values like any other. */
final class MissingMarks {
    private static final Set<String> MARKS = Set.of(
            "", "?", "-", "--", "–", "—", ".", "..", "na", "n/a", "n.a.", "n.a", "<na>", "nan", "-nan", "nat", "null",
            "(null)", "\\n", "nil", "none", "missing", "#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!",
            "#null!", "#spill!", "#calc!", "#error!", "#nv", "#wert!", "#bezug!", "#zahl!");

    private MissingMarks() {}

    static boolean contains(Cell cell) {
        return cell.length() <= 7 && MARKS.contains(cell.toString().toLowerCase(Locale.ROOT));
    }
}
