package org.polymine.engine.baskets;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Doubles;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.engine.input.Categories;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;
import org.polymine.warehouse.read.SourceFile;

/** How one column of an ordinary table makes an item for each row. A missing value makes none. */
public sealed interface Attribute {
    /** Without its labels. */
    Field field();

    /** The column's items, as categories. */
    NamedColumn items(NamedColumn values);

    /** Such as {@code colour=red}. */
    record EachValue(Field field) implements Attribute {
        @Override
        public NamedColumn items(NamedColumn values) {
            NamedColumn categories = Categories.of(values);
            List<String> names = categories.field().labels().stream()
                    .map(label -> field.name() + "=" + label)
                    .toList();
            return new NamedColumn(Field.nominal(field.name(), names), categories.column());
        }
    }

    /** The column's own name, where it is set. */
    record Flag(Field field) implements Attribute {
        @Override
        public NamedColumn items(NamedColumn values) {
            return new NamedColumn(
                    Field.nominal(field.name(), List.of(field.name())),
                    new Column.Nominal(
                            values.column().isSparse() ? stored((Column.Numeric) values.column()) : marked(values)));
        }

        private static int[] stored(Column.Numeric amounts) {
            int[] codes = new int[amounts.size()];
            Arrays.fill(codes, Column.Nominal.MISSING);
            IntStream.range(0, amounts.stored()).forEach(at -> codes[amounts.storedRow(at)] = 0);
            return codes;
        }

        private static int[] marked(NamedColumn values) {
            NamedColumn categories = Categories.of(values);
            int[] byLabel = categories.field().labels().stream()
                    .mapToInt(label -> SourceFile.marksPresent(label) ? 0 : Column.Nominal.MISSING)
                    .toArray();
            int[] codes = ((Column.Nominal) categories.column()).toArray();
            Arrays.setAll(codes, row -> codes[row] < 0 ? Column.Nominal.MISSING : byLabel[codes[row]]);
            return codes;
        }
    }

    /**
     * Such as {@code age=30 to under 45}.
     *
     * @param cuts the least value of each bin but the first; at least one
     */
    record Binned(Field field, Doubles cuts) implements Attribute {
        @Override
        public NamedColumn items(NamedColumn values) {
            double[] bounds = cuts.toArray();
            int[] bins = Arrays.stream(numbers(values).toDoubles())
                    .mapToInt(value -> Double.isNaN(value)
                            ? Column.Nominal.MISSING
                            : Math.abs(Arrays.binarySearch(bounds, value + 0.0) + 1))
                    .toArray();
            List<String> names =
                    IntStream.rangeClosed(0, bounds.length).mapToObj(this::name).toList();
            return new NamedColumn(Field.nominal(field.name(), names), new Column.Nominal(bins));
        }

        private Column.Quantity numbers(NamedColumn values) {
            FieldType type = values.field().type();
            boolean isTime = type == FieldType.DATE || type == FieldType.TIMESTAMP;
            boolean wasTime = field.type() == FieldType.DATE || field.type() == FieldType.TIMESTAMP;
            if (type == field.type() || (type.isQuantity() && !isTime && !wasTime)) {
                return (Column.Quantity) values.column();
            }
            if (IntStream.range(0, values.column().size()).allMatch(values.column()::isMissing)) {
                return (Column.Quantity)
                        NamedColumn.missing(field, values.column().size()).column();
            }
            throw new RefusedException("The rules know '" + field.name() + "' as "
                    + field.type().id() + ", but here it is " + type.id() + ". Read it with that type.");
        }

        private String name(int bin) {
            if (bin == cuts.size()) {
                return field.name() + "=" + cut(bin - 1)
                        + (field.type() == FieldType.DATE || field.type() == FieldType.TIMESTAMP
                                ? " or later"
                                : " or more");
            }
            return field.name() + "=" + (bin == 0 ? "" : cut(bin - 1) + " to ") + "under " + cut(bin);
        }

        private String cut(int index) {
            return Cells.quantity(field.type(), cuts.get(index));
        }
    }
}
