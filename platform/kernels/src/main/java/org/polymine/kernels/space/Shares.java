package org.polymine.kernels.space;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Clusters;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.kernels.bins.Weights;

/** The outputs of a method that shares each row among all groups: its cluster, and then its share in each. */
public final class Shares {
    private final int[] numbers;
    private final long[] clusters;
    private final double[][] shares;

    /** Takes each group's {@linkplain Grouping#numbers number}. */
    public Shares(int[] numbers, int rows) {
        this.numbers = numbers;
        clusters = new long[rows];
        shares = new double[numbers.length][rows];
    }

    /** A share's column is named by the prefix and its cluster's number. */
    public static List<Field> fields(String prefix, int count) {
        return Stream.concat(
                        Stream.of(Clusters.CLUSTER),
                        IntStream.rangeClosed(1, count)
                                .mapToObj(number -> Field.of(prefix + number, FieldType.NUMERIC)
                                        .withRole(Role.IGNORE)))
                .toList();
    }

    /** Threads may set different rows at once. */
    public void set(int row, double[] byGroup) {
        clusters[row] = numbers[Weights.heaviest(byGroup)];
        for (int group = 0; group < numbers.length; group++) {
            shares[numbers[group] - 1][row] = byGroup[group];
        }
    }

    public List<Column> columns() {
        return Stream.<Column>concat(
                        Stream.of(new Column.Whole(clusters)),
                        Arrays.stream(shares).map(Column.Numeric::new))
                .toList();
    }
}
