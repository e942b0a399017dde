package org.polymine.plugin.discretize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Doubles;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

class DiscretizeTest extends ConformanceKit {
    private static final Field X = Field.of("x", FieldType.NUMERIC);

    @Test
    void cutsTheTextbookPricesByWidthAndByFrequency() {
        Table prices = new Table(
                Schema.of(Field.of("price", FieldType.WHOLE)),
                List.of(new Column.Whole(4, 8, 15, 21, 21, 24, 25, 28, 34)));
        assertThat(intervals(trial().param("bins", 3), prices))
                .containsExactly(List.of("up to 18", 3.0), List.of("19 to 24", 3.0), List.of("over 24", 3.0));
        assertThat(intervals(trial().param("bins", 3).param("method", "width"), prices))
                .containsExactly(List.of("up to 14", 2.0), List.of("15 to 24", 4.0), List.of("over 24", 3.0));
    }

    @Test
    void aValueOnACutGoesBelowItDespiteRounding() {
        Table table = new Table(Schema.of(X), List.of(new Column.Numeric(0, 0.1, 0.2, 0.3)));
        assertThat(intervals(trial().param("bins", 3).param("method", "width"), table))
                .containsExactly(List.of("up to 0.1", 2.0), List.of("over 0.1 to 0.2", 1.0), List.of("over 0.2", 1.0));
    }

    @Test
    void sharesOutWhatACommonValueLeaves() {
        Table table = new Table(Schema.of(X), List.of(new Column.Numeric(0, 1, 2, 3, 4)))
                .withWeights(new double[] {96, 1, 1, 1, 1});
        assertThat(intervals(trial().param("bins", 3), table))
                .extracting(row -> row.get(1))
                .containsExactly(96.0, 2.0, 2.0);
    }

    @Test
    void spellsDatesAsDates() {
        long day = LocalDate.of(2024, 2, 27).toEpochDay();
        Table table =
                new Table(Schema.of(Field.of("day", FieldType.DATE)), List.of(new Column.Whole(day, day + 2, day + 6)));
        assertThat(intervals(trial(), table))
                .extracting(row -> row.get(0))
                .containsExactly("up to 2024-02-28", "2024-02-29 to 2024-03-02", "over 2024-03-02");
    }

    @Test
    void findsThePublishedCutsOfIris() {
        assertThat(changes(trial().param("method", "mdl"), Trial.read(SharedFiles.path("data/uci/iris.arff"))))
                .extracting(change -> ((Transform.Bin) change).cuts())
                .containsExactly(
                        Doubles.of(5.55, 6.15), Doubles.of(2.95, 3.35), Doubles.of(2.45, 4.75), Doubles.of(0.8, 1.75));
    }

    @Test
    void agreesWithTheDefinitionOfMdlOnRepeatedRows() {
        Trial trial = trial().param("method", "mdl");
        Field target = Field.nominal("y", List.of("a", "b", "c")).withRole(Role.TARGET);
        int cutsSeen = 0;
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            double[] values = random.ints(40, 0, 15).asDoubleStream().toArray();
            int[] classes = Arrays.stream(values)
                    .mapToInt(value -> random.nextInt(5) == 0 ? random.nextInt(3) : ((int) value / 4) % 3)
                    .toArray();
            double[] weights = random.ints(40, 1, 4).asDoubleStream().toArray();
            List<int[]> rows = IntStream.range(0, 40)
                    .boxed()
                    .flatMap(row ->
                            Collections.nCopies((int) weights[row], new int[] {(int) values[row], classes[row]})
                                    .stream())
                    .toList();
            Table table = new Table(
                            Schema.of(X, target), List.of(new Column.Numeric(values), new Column.Nominal(classes)))
                    .withWeights(weights);
            double[] found = changes(trial, table).get(0) instanceof Transform.Bin bin
                    ? bin.cuts().toArray()
                    : new double[0];
            assertThat(found).containsExactly(cutsByDefinition(rows).toArray());
            cutsSeen += found.length;
        }
        assertThat(cutsSeen).isGreaterThan(60);
    }

    @Test
    void refusesMdlWithoutClasses() {
        Table table = new Table(Schema.of(X), List.of(new Column.Numeric(1, 2)));
        assertThatThrownBy(() -> trial().param("method", "mdl").run(table))
                .hasMessageContaining("needs a target of classes");
    }

    private static DoubleStream cutsByDefinition(List<int[]> rows) {
        int[] values = rows.stream().mapToInt(row -> row[0]).distinct().sorted().toArray();
        double bestGain = -1;
        double bestCut = 0;
        for (int index = 1; index < values.length; index++) {
            double cut = (values[index - 1] + values[index]) / 2.0;
            List<int[]> below = side(rows, cut, true);
            List<int[]> above = side(rows, cut, false);
            double gain = entropy(rows) - (below.size() * entropy(below) + above.size() * entropy(above)) / rows.size();
            if (gain > bestGain + 1e-10) {
                bestGain = gain;
                bestCut = cut;
            }
        }
        List<int[]> below = side(rows, bestCut, true);
        List<int[]> above = side(rows, bestCut, false);
        double delta = log2(Math.pow(3, classes(rows)) - 2)
                - classes(rows) * entropy(rows)
                + classes(below) * entropy(below)
                + classes(above) * entropy(above);
        return values.length > 1 && bestGain > (log2(rows.size() - 1) + delta) / rows.size()
                ? DoubleStream.concat(
                        cutsByDefinition(below), DoubleStream.concat(DoubleStream.of(bestCut), cutsByDefinition(above)))
                : DoubleStream.empty();
    }

    private static List<int[]> side(List<int[]> rows, double cut, boolean below) {
        return rows.stream().filter(row -> (row[0] < cut) == below).toList();
    }

    private static int classes(List<int[]> rows) {
        return (int) rows.stream().map(row -> row[1]).distinct().count();
    }

    private static double entropy(List<int[]> rows) {
        return rows.stream().collect(Collectors.groupingBy(row -> row[1], Collectors.counting())).values().stream()
                .mapToDouble(count -> (double) count / rows.size())
                .map(share -> -share * log2(share))
                .sum();
    }

    private static double log2(double value) {
        return Math.log(value) / Math.log(2);
    }

    private static List<Transform.Change> changes(Trial trial, Table table) {
        return trial.run(table).find(Transform.class).orElseThrow().changes();
    }

    private static List<List<Object>> intervals(Trial trial, Table table) {
        return Trial.rows(trial.mine(table).part("intervals").table()).stream()
                .map(row -> List.of(row.get("interval"), row.get("weight")))
                .toList();
    }
}
