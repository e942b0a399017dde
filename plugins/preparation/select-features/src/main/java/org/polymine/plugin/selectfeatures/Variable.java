package org.polymine.plugin.selectfeatures;

import java.util.Arrays;
import java.util.function.BiFunction;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Table;
import org.polymine.kernels.bins.Bins;
import org.polymine.kernels.bins.Distribution;

/** A column as the measures read it. */
sealed interface Variable {
    boolean isMissing(int row);

    /** Whether it has at least two values. */
    boolean varies();

    static Variable of(Table table, Field field) {
        return table.column(field.name()) instanceof Column.Nominal codes
                ? new Categories(codes, field.labels().size())
                : new Numbers(table.quantity(field.name()), field.type());
    }

    /** Codes from 0 to {@code count - 1}. */
    record Categories(Column.Nominal codes, int count) implements Variable {
        @Override
        public boolean isMissing(int row) {
            return codes.isMissing(row);
        }

        @Override
        public boolean varies() {
            return Arrays.stream(codes.toArray())
                            .filter(code -> code >= 0)
                            .distinct()
                            .limit(2)
                            .count()
                    > 1;
        }
    }

    /** Numbers or dates. */
    record Numbers(Column.Quantity values, FieldType type) implements Variable {
        @Override
        public boolean isMissing(int row) {
            return values.isMissing(row);
        }

        @Override
        public boolean varies() {
            return Arrays.stream(values.toDoubles())
                            .filter(value -> !Double.isNaN(value))
                            .map(value -> value + 0.0)
                            .distinct()
                            .limit(2)
                            .count()
                    > 1;
        }

        Categories cut(double[] weights, BiFunction<FieldType, Distribution, Bins> cutter) {
            double[] numbers = values.toDoubles();
            Bins bins = cutter.apply(type, new Distribution(numbers, weights));
            return new Categories(new Column.Nominal(bins.codes(numbers)), bins.count());
        }
    }
}
