package org.polymine.benchmarks;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;

/** Generated rows, the same for every program. */
final class Points {
    private Points() {}

    /** Standard normal clouds, whose centres lie at random within {@code reach} of 0 on each axis. */
    static double[][] clouds(int rows, int columns, int count, double reach) {
        SplittableRandom random = new SplittableRandom(1);
        double[][] clouds = new double[count][];
        Arrays.setAll(clouds, cloud -> random.doubles(columns, -reach, reach).toArray());
        double[][] points = new double[rows][];
        Arrays.setAll(
                points,
                row -> Arrays.stream(clouds[random.nextInt(count)])
                        .map(mean -> mean + random.nextGaussian())
                        .toArray());
        return points;
    }

    static Table table(double[][] points) {
        return new Table(
                new Schema(IntStream.range(0, points[0].length)
                        .mapToObj(axis -> Field.of("x" + axis, FieldType.NUMERIC))
                        .toList()),
                IntStream.range(0, points[0].length)
                        .mapToObj(axis -> new Column.Numeric(Arrays.stream(points)
                                .mapToDouble(point -> point[axis])
                                .toArray()))
                        .toList());
    }
}
