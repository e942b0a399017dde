package org.polymine.warehouse.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;

class TableDifferenceTest {
    private static final List<String> KINDS = List.of("tea", "Tea", "it's");

    @TempDir
    static Path folder;

    private static Warehouse warehouse;

    @BeforeAll
    static void start() {
        warehouse = new Warehouse(folder);
    }

    @AfterAll
    static void stop() {
        warehouse.close();
    }

    private static TableDifference.Side store(Table table) {
        return new TableDifference.Side(
                folder, new StoredTable(table.schema(), List.of(warehouse.write(table, folder))));
    }

    /** Few distinct values, so that keys repeat and are missing. */
    private static Table random(Random random, List<String> labels) {
        int size = random.nextInt(40);
        return new Table(
                Schema.of(
                        Field.nominal("kind", labels),
                        Field.of("day", FieldType.DATE),
                        Field.of("x", FieldType.NUMERIC)),
                List.of(
                        new Column.Nominal(random.ints(size, -1, labels.size()).toArray()),
                        new Column.Whole(random.longs(size, 0, 3).toArray()),
                        new Column.Numeric(random.ints(size, 0, 3)
                                .mapToDouble(i -> new double[] {Double.NaN, 0.1, Math.nextUp(0.1)}[i])
                                .toArray())));
    }

    private static List<List<Object>> cells(Table table) {
        return IntStream.range(0, table.rows())
                .mapToObj(row -> IntStream.range(0, table.columns().size())
                        .mapToObj(column -> table.value(row, column))
                        .toList())
                .toList();
    }

    /** By kind, day and how many such rows came before. */
    private static Map<List<Object>, List<Object>> keyed(Table table) {
        Map<List<Object>, List<Object>> rows = new LinkedHashMap<>();
        for (List<Object> row : cells(table)) {
            int nth = 0;
            while (rows.putIfAbsent(Arrays.asList(row.get(0), row.get(1), nth), row) != null) {
                nth++;
            }
        }
        return rows;
    }

    private static List<List<Object>> onlyIn(
            Map<List<Object>, List<Object>> one, Map<List<Object>, List<Object>> other) {
        return one.keySet().stream()
                .filter(key -> !other.containsKey(key))
                .map(one::get)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void agreesWithMatchingByHand(int seed) {
        Random random = new Random(seed);
        Table before = random(random, KINDS);
        Table after = random(random, List.of("it's", "coffee", "tea"));
        Map<List<Object>, List<Object>> earlier = keyed(before);
        Map<List<Object>, List<Object>> later = keyed(after);
        List<List<Object>> changed = later.keySet().stream()
                .filter(key -> earlier.containsKey(key) && !earlier.get(key).equals(later.get(key)))
                .map(key -> Arrays.asList(
                        key.get(0),
                        key.get(1),
                        earlier.get(key).get(2),
                        later.get(key).get(2)))
                .toList();

        TableDifference difference = warehouse.compare(store(before), store(after), List.of("kind", "day"), Set.of());

        TableDifference.Counts counts = difference.count();
        assertThat(List.of(counts.gained(), counts.lost(), counts.changed()))
                .containsExactly(
                        (long) onlyIn(later, earlier).size(),
                        (long) onlyIn(earlier, later).size(),
                        (long) changed.size());
        assertThat(cells(difference.gained().page(0, 100))).isEqualTo(onlyIn(later, earlier));
        assertThat(cells(Datasets.load(difference.lost().all(counts.lost())))).isEqualTo(onlyIn(earlier, later));
        assertThat(cells(difference.changed(List.of("x"), List.of("x")).page(1, 100)))
                .isEqualTo(changed.stream().skip(1).toList());
    }

    @Test
    void withNoKeyRowsGoByPlaceAndColumnsByName() {
        Table before = new Table(
                Schema.of(Field.of("row", FieldType.WHOLE), Field.of("code", FieldType.WHOLE)),
                List.of(new Column.Whole(5, 6), new Column.Whole(7, 8)));
        Table after = new Table(
                Schema.of(Field.of("code", FieldType.TEXT), Field.of("row", FieldType.NUMERIC)),
                List.of(new Column.Text("7", "08", "9"), new Column.Numeric(5, 6, 7)));

        TableDifference difference = warehouse.compare(store(before), store(after), List.of(), Set.of());

        assertThat(difference.count()).isEqualTo(new TableDifference.Counts(1, 0, 1, Map.of("code", 1L)));
        assertThat(cells(difference.changed(List.of("code"), List.of("code")).page(0, 9)))
                .containsExactly(List.of(2L, 8L, "08"));
        assertThat(cells(difference.gained().page(0, 9))).containsExactly(List.of(3L, "9", 7.0));
    }

    @Test
    void takesThousandsOfColumns() {
        Schema wide = new Schema(IntStream.range(0, 2000)
                .mapToObj(index -> Field.of("c" + index, FieldType.WHOLE))
                .toList());
        IntFunction<TableDifference.Side> withOneAt = place -> store(new Table(
                wide,
                IntStream.range(0, 2000)
                        .mapToObj(index -> new Column.Whole(index == place ? 1 : 0))
                        .toList()));
        assertThat(warehouse
                        .compare(withOneAt.apply(3), withOneAt.apply(1999), List.of(), Set.of())
                        .count()
                        .changedByColumn())
                .containsOnlyKeys("c3", "c1999");
    }
}
