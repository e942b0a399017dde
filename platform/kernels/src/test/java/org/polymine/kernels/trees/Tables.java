package org.polymine.kernels.trees;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.Tree;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

/** Small tables for the tests of tree learners. Inputs are named x0, x1 and so on, and the target y. */
public final class Tables {
    private Tables() {}

    public static Table of(Column target, Column... inputs) {
        List<Field> fields = new ArrayList<>();
        List<Column> columns = new ArrayList<>(List.of(inputs));
        columns.forEach(column -> fields.add(field("x" + fields.size(), column)));
        fields.add(field("y", target).withRole(Role.TARGET));
        columns.add(target);
        return new Table(new Schema(fields), columns);
    }

    private static Field field(String name, Column column) {
        if (column instanceof Column.Nominal nominal) {
            int last = Arrays.stream(nominal.toArray()).max().orElseThrow();
            return Field.nominal(
                    name,
                    IntStream.rangeClosed(0, last).mapToObj(code -> "v" + code).toList());
        }
        return Field.of(name, FieldType.NUMERIC);
    }

    /**
     * A fine number, a coarse one and a category, each with gaps and each a noisy sign of the target.
     *
     * @param classes 0 for a numeric target
     */
    public static Table noisy(int rows, int classes, long seed) {
        Random random = new Random(seed);
        double[] signs = random.doubles(rows).toArray();
        return of(
                classes == 0
                        ? new Column.Numeric(
                                Arrays.stream(signs).map(sign -> 10 * sign).toArray())
                        : new Column.Nominal(Arrays.stream(signs)
                                .mapToInt(sign -> (int) (classes * sign))
                                .toArray()),
                new Column.Numeric(Arrays.stream(signs)
                        .map(sign -> random.nextInt(10) == 0 ? Double.NaN : sign + 0.3 * random.nextGaussian())
                        .toArray()),
                new Column.Numeric(Arrays.stream(signs)
                        .map(sign -> random.nextInt(10) == 0 ? Double.NaN : Math.rint(4 * sign + random.nextGaussian()))
                        .toArray()),
                new Column.Nominal(Arrays.stream(signs)
                        .mapToInt(sign -> random.nextInt(10) == 0 ? -1 : (5 * (int) (4 * sign + random.nextInt(3))) % 6)
                        .toArray()));
    }

    public static double[] numbers(Dataset table, String column) {
        return Trial.rows(table).stream()
                .mapToDouble(row -> ((Number) row.get(column)).doubleValue())
                .toArray();
    }

    /** One column of what {@code apply} gives for new rows. */
    public static List<Object> applied(Trial trial, Table training, Table rows, String column) {
        return Trial.rows(trial.apply(trial.mine(training), rows).part("rows").table()).stream()
                .map(row -> row.get(column))
                .toList();
    }

    public static Table shared(String path) {
        return Trial.read(SharedFiles.path(path));
    }

    public static Tree tree(Trial trial, Table table) {
        return trial.run(table).find(Tree.class).orElseThrow();
    }

    /** A node's candidates, such as "age 0.2467". */
    public static List<String> candidates(Tree tree, int node) {
        return tree.nodes().get(node).candidates().stream()
                .map(each -> String.format(
                        Locale.ROOT,
                        "%s %.4f",
                        tree.inputs().get(each.split().input()).name(),
                        each.merit()))
                .toList();
    }
}
