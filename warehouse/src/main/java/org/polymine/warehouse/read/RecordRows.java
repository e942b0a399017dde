package org.polymine.warehouse.read;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;

/** A table whose file knows where each value begins and ends, so that there is no header, title or totals row to look for. */
interface RecordRows extends RowSource {
    @Override
    default List<Field> declared() {
        return List.of();
    }

    @Override
    default boolean spellsNumbers() {
        return true;
    }

    /** Fills a row with values exactly as they are. */
    static void fill(Row row, long number, @Nullable Object[] values, Spelling spelling) {
        row.start(number);
        for (Object value : values) {
            String text = value == null ? null : spelling.of(value);
            if (text == null) {
                row.addMissing();
            } else {
                row.add(text);
            }
        }
    }
}
