package org.polymine.warehouse.read;

import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.warehouse.buffer.ColumnBuffer;
import org.polymine.warehouse.buffer.RecentTexts;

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
    Column decodeKept(Vocabulary texts, int[] entries, Decoder decoder) {
        ColumnBuffer distinct = new ColumnBuffer(field.type(), texts.size() + 1);
        distinct.addMissing();
        Vocabulary labels = Vocabulary.of(field.labels());
        Cell view = new Cell();
        for (int id = 0; id < texts.size(); id++) {
            decoder.decode(this, labels, texts.view(id, view), distinct);
        }
        return distinct.build().select(entries);
    }

    /** Decodes cells on one thread. What does not fit is missing: planning has refused or named every such cell. */
    static final class Decoder {
        private final NumberText number = new NumberText();
        private final DateText date = new DateText();
        private final RecentTexts texts = new RecentTexts();

        void decode(ColumnPlan plan, Vocabulary labels, Cell cell, ColumnBuffer into) {
            FieldType type = plan.field.type();
            switch (type) {
                case NUMERIC -> into.addNumber(scanNumber(plan, cell) ? number.value() : Double.NaN);
                case WHOLE -> into.addWhole(scanNumber(plan, cell) ? number.whole() : Column.Whole.MISSING);
                case DATE, TIMESTAMP -> {
                    long micros = date.scan(cell) ? date.micros(plan.firstConvention) : DateText.NONE;
                    if (micros == DateText.NONE) {
                        into.addMissing();
                    } else {
                        into.addWhole(type == FieldType.DATE ? Math.floorDiv(micros, DateText.MICROS_PER_DAY) : micros);
                    }
                }
                case NOMINAL -> into.addCode(labels.find(cell));
                case TEXT -> into.addText(texts.share(cell.toString()));
                case ITEMS -> throw new IllegalStateException("A cell holds no set of items");
            }
        }

        private boolean scanNumber(ColumnPlan plan, Cell cell) {
            return number.scan(cell, plan.firstConvention ? '.' : ',');
        }
    }
}
