package org.polymine.warehouse.read;

import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.warehouse.buffer.ColumnBuffer;

/**
 * How one column of a file becomes a column of a table.
 *
 * @param source the position in the file's rows
 * @param firstConvention whether numbers have a decimal point, or dates the day first
 */
record ColumnPlan(int source, Field field, boolean firstConvention) {
    ColumnPlan with(Field newField) {
        return new ColumnPlan(source, newField, firstConvention);
    }

    /** The column of a file whose rows were kept. Each different text is decoded once, so equal texts share a string. */
    Column decodeKept(Vocabulary texts, int[] entries, BlockPass.Scanners scanners) {
        ColumnBuffer distinct = new ColumnBuffer(field.type(), texts.size() + 1);
        distinct.addMissing();
        Vocabulary labels = Vocabulary.of(field.labels());
        for (int id = 0; id < texts.size(); id++) {
            decode(texts.view(id, scanners.view()), labels, scanners, distinct);
        }
        return distinct.build().select(entries);
    }

    /** What does not fit is missing: planning has refused or named every such cell. */
    void decode(Cell cell, Vocabulary labels, BlockPass.Scanners scanners, ColumnBuffer into) {
        NumberText number = scanners.number();
        char mark = firstConvention ? '.' : ',';
        FieldType type = field.type();
        switch (type) {
            case NUMERIC -> into.addNumber(number.scan(cell, mark) ? number.value() : Double.NaN);
            case WHOLE -> into.addWhole(number.scan(cell, mark) ? number.whole() : Column.Whole.MISSING);
            case DATE, TIMESTAMP -> {
                long micros = scanners.date().scan(cell) ? scanners.date().micros(firstConvention) : DateText.NONE;
                if (micros == DateText.NONE) {
                    into.addMissing();
                } else {
                    into.addWhole(type == FieldType.DATE ? Math.floorDiv(micros, DateText.MICROS_PER_DAY) : micros);
                }
            }
            case NOMINAL -> into.addCode(labels.find(cell));
            case TEXT -> into.addText(scanners.texts().share(cell.toString()));
            case ITEMS -> throw new IllegalStateException("A cell holds no set of items");
        }
    }
}
