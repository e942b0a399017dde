package org.polymine.warehouse.read;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.FieldType;

/** The data rows of a table, as text. They can be read any number of times. */
interface RowSource {
    TextFile file();

    /** One for each cell of a row. A name is empty where the file gives none. */
    List<String> names();

    /** The columns as the file declares them, or none if it does not. */
    List<Field> declared();

    /** Whether the declared columns have their roles. If not, the last is the target. */
    default boolean declaresRoles() {
        return false;
    }

    /** What a typed file stores in a column, where text stands for any words. Null where only the values can tell. */
    default @Nullable FieldType storedType(int column) {
        return null;
    }

    /** Whether numbers come from the file as numbers, and are spelled by a {@link Spelling}. */
    default boolean spellsNumbers() {
        return file().isTranscoded();
    }

    /**
     * Hands over the rows until the action returns false. A row is valid only during the call.
     *
     * @param notes told at the end of the file what was skipped or filled in
     */
    void read(Predicate<Row> action, Consumer<String> notes);
}
