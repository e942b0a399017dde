package org.polymine.warehouse.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.polymine.warehouse.Cells.rows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.api.Table;

class WarehouseTest {
    private static final List<String> LABELS = List.of("tea", "", "it's, \"so\"", "Tea", "绿茶", "a\0b", "100%_", "NULL");
    private static final Schema SCHEMA = Schema.of(
            Field.of("x", FieldType.NUMERIC),
            Field.of("X", FieldType.WHOLE),
            Field.of("\"; DROP --", FieldType.DATE),
            Field.of("", FieldType.TIMESTAMP),
            Field.nominal("kind", LABELS),
            Field.of("remark", FieldType.TEXT),
            Field.items("items", LABELS));
    private static final double[] SPECIAL = {
        Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, -0.0, 0.0, Double.MIN_VALUE, Double.MAX_VALUE
    };

    @TempDir
    static Path scratch;

    private static Warehouse warehouse;
    private Path folder;

    @BeforeAll
    static void start() {
        warehouse = new Warehouse(scratch.resolve("it's [new]"));
    }

    @AfterAll
    static void stop() {
        warehouse.close();
    }

    @BeforeEach
    void nameFolder(@TempDir Path parent) {
        folder = parent.resolve("c0=9").resolve("my [t]ables*? it's");
    }

    private static Table random(int size, long seed) {
        Random random = new Random(seed);
        int[] starts = new int[size + 1];
        int[] codes = new int[4 * size];
        for (int row = 0; row < size; row++) {
            int[] set =
                    random.ints(random.nextInt(5), 0, LABELS.size()).distinct().toArray();
            System.arraycopy(set, 0, codes, starts[row], set.length);
            starts[row + 1] = starts[row] + set.length;
        }
        return new Table(
                SCHEMA,
                List.of(
                        new Column.Numeric(random.doubles(size)
                                .map(x -> x < 0.2 ? SPECIAL[(int) (x * 35)] : x)
                                .toArray()),
                        wholes(random, size, Long.MAX_VALUE / 2),
                        wholes(random, size, 20),
                        wholes(random, size, 1L << 55),
                        new Column.Nominal(random.ints(size, -1, LABELS.size()).toArray()),
                        new Column.Text(random.ints(size, -1, LABELS.size())
                                .mapToObj(i -> i < 0 ? null : LABELS.get(i).repeat(i))
                                .toArray(String[]::new)),
                        new Column.Items(starts, codes)));
    }

    private static Column wholes(Random random, int size, long bound) {
        return new Column.Whole(random.longs(size, -bound, bound)
                .map(x -> x % 7 == 0 ? Column.Whole.MISSING : x)
                .toArray());
    }

    private static Dataset batches(Consumer<Consumer<Table>> body) {
        return new Dataset() {
            @Override
            public Schema schema() {
                return SCHEMA;
            }

            @Override
            public long rowCount() {
                return Long.MAX_VALUE;
            }

            @Override
            public void forEachBatch(Consumer<Table> action) {
                body.accept(action);
            }
        };
    }

    private StoredTable store(Dataset... parts) {
        return new StoredTable(
                parts[parts.length - 1].schema(),
                Arrays.stream(parts).map(part -> warehouse.write(part, folder)).toList());
    }

    private static TableQuery where(Filter... filters) {
        return new TableQuery(List.of(filters), List.of());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3000, 125_000})
    void everyValueComesBackInOrder(int size) {
        Table table = random(size, size);
        StoredTable stored = store(table);
        assertThat(stored.rows()).isEqualTo(size);
        assertThat(rows(warehouse.open(folder, stored)).equals(rows(table))).isTrue();
        assertThat(warehouse.count(folder, stored, TableQuery.ALL)).isEqualTo(size);
    }

    @Test
    void columnsWithNoLabelsOrVeryMany() {
        List<String> many =
                IntStream.range(0, 70_000).mapToObj(i -> "item " + i).toList();
        Table table = new Table(
                Schema.of(Field.nominal("a", List.of()), Field.items("b", List.of()), Field.items("c", many)),
                List.of(
                        new Column.Nominal(-1),
                        new Column.Items(new int[2], new int[0]),
                        new Column.Items(new int[] {0, 2}, new int[] {69_999, 9})));
        assertThat(rows(warehouse.open(folder, store(table)))).isEqualTo(rows(table));
    }

    @Test
    void olderFilesAreWidened() {
        Table older = new Table(
                Schema.of(
                        Field.of("n", FieldType.WHOLE),
                        Field.nominal("w", List.of("a")),
                        Field.of("d", FieldType.DATE)),
                List.of(new Column.Whole(3), new Column.Nominal(0), new Column.Whole(1)));
        Table newer = new Table(
                Schema.of(
                        Field.of("n", FieldType.NUMERIC),
                        Field.of("w", FieldType.TEXT),
                        Field.of("d", FieldType.TIMESTAMP)),
                List.of(new Column.Numeric(2.5), new Column.Text("b"), new Column.Whole(0)));
        StoredTable stored = store(older, newer);
        assertThat(rows(warehouse.open(folder, stored)))
                .containsExactly(
                        List.of(3.0, "a", LocalDateTime.parse("1970-01-02T00:00")),
                        List.of(2.5, "b", LocalDateTime.parse("1970-01-01T00:00")))
                .isEqualTo(rows(warehouse.page(folder, stored, TableQuery.ALL, 0, 10)));
    }

    @Test
    void filtersAgreeWithJava() {
        StoredTable stored = store(random(300, 1), random(200, 2));
        List<List<Object>> all = rows(warehouse.open(folder, stored));
        Map<Filter, Predicate<List<Object>>> oracles = Map.of(
                new Filter.AtLeast("x", 0.5), row -> row.get(0) instanceof Double x && x >= 0.5,
                new Filter.AtLeast("\"; DROP --", 3),
                        row -> row.get(2) instanceof LocalDate day && day.toEpochDay() >= 3,
                new Filter.HasItem(List.of("items"), "it's, \"so\""),
                        row -> ((List<?>) row.get(6)).contains("it's, \"so\""),
                new Filter.LacksItem(List.of("items"), "tea"), row -> !((List<?>) row.get(6)).contains("tea"),
                new Filter.Contains("kind", "TEA"), row -> "tea".equalsIgnoreCase((String) row.get(4)),
                new Filter.Contains("items", "%_"), row -> ((List<?>) row.get(6)).contains("100%_"));
        oracles.forEach((filter, oracle) -> {
            List<List<Object>> expected = all.stream().filter(oracle).toList();
            assertThat(rows(warehouse.page(folder, stored, where(filter), 0, 500)))
                    .isNotEmpty()
                    .isEqualTo(expected);
            assertThat(warehouse.count(folder, stored, where(filter))).isEqualTo(expected.size());
        });
        assertThatThrownBy(() -> warehouse.count(folder, stored, where(new Filter.AtLeast("kind", 1))))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("'kind'");
    }

    @Test
    void pagesAreStable() {
        StoredTable stored = store(random(300, 3), random(0, 4), random(200, 5));
        List<List<Object>> all = rows(warehouse.open(folder, stored));
        assertThat(rows(warehouse.page(folder, stored, TableQuery.ALL, 290, 20)))
                .isEqualTo(all.subList(290, 310));
        assertThat(warehouse.page(folder, stored, TableQuery.ALL, 500, 20).rows())
                .isZero();
        List<List<Object>> paged = new ArrayList<>();
        for (int offset = 0; offset < 500; offset += 70) {
            paged.addAll(rows(warehouse.page(
                    folder, stored, new TableQuery(List.of(), List.of(new Sort("\"; DROP --", true))), offset, 70)));
        }
        Comparator<List<Object>> latestFirst =
                Comparator.comparing(row -> (LocalDate) row.get(2), Comparator.nullsLast(Comparator.reverseOrder()));
        assertThat(paged).isEqualTo(all.stream().sorted(latestFirst).toList());
        TableQuery sorted = new TableQuery(List.of(), List.of(new Sort("\"; DROP --", true)));
        assertThat(rows(Datasets.load(warehouse.open(folder, stored, sorted)))).isEqualTo(paged);
    }

    @Test
    void aCancelledWriteLeavesNothing() {
        CancellationException cancelled = new CancellationException();
        Table batch = random(50_000, 6);
        Dataset failing = batches(action -> {
            IntStream.range(0, 6).forEach(i -> action.accept(batch));
            throw cancelled;
        });
        assertThatThrownBy(() -> warehouse.write(failing, folder)).isSameAs(cancelled);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFailureInDuckDbStopsAnEndlessDataSet() {
        List<Column> columns = new ArrayList<>(random(1, 7).columns());
        columns.set(2, new Column.Whole(Long.MAX_VALUE));
        Table impossibleDate = new Table(SCHEMA, columns);
        Dataset endless =
                batches(action -> Stream.generate(() -> impossibleDate).forEach(action));
        assertThatThrownBy(() -> warehouse.write(endless, folder))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("cannot be stored");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void damageIsNamed() throws IOException {
        StoredTable stored = store(random(100, 8));
        DataFile file = stored.files().get(0);
        for (long wrong : new long[] {99, 101}) {
            StoredTable miscounted = new StoredTable(SCHEMA, List.of(new DataFile(file.name(), file.sha256(), wrong)));
            assertThatThrownBy(() -> rows(warehouse.open(folder, miscounted)))
                    .hasMessageContainingAll(file.name(), wrong + " rows");
        }
        Path path = folder.resolve(file.name());
        byte[] bytes = Files.readAllBytes(path);
        bytes[200] ^= 1;
        Files.setLastModifiedTime(Files.write(path, bytes), FileTime.fromMillis(0));
        assertThatThrownBy(() -> rows(warehouse.open(folder, stored)))
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll(file.name(), "SHA-256");
        assertThatThrownBy(() -> warehouse.page(folder, stored, TableQuery.ALL, 0, 1))
                .hasMessageContaining("SHA-256");
        Files.delete(path);
        assertThatThrownBy(() -> warehouse.count(folder, stored, TableQuery.ALL))
                .hasMessageContainingAll(file.name(), "missing");
    }

    @Test
    void threadsCopyStoredTablesAtOnce() {
        Table table = random(12_000, 9);
        Dataset stored = warehouse.open(folder, store(table));
        assertThat(IntStream.range(0, 4)
                        .parallel()
                        .mapToObj(
                                i -> rows(warehouse.open(folder, store(stored))).equals(rows(table))))
                .containsExactly(true, true, true, true);
    }

    @Test
    void headStopsEarly() {
        Table batch = random(10, 10);
        assertThat(Datasets.load(batch)).isSameAs(batch);
        assertThat(Datasets.head(batch, 0).rows()).isZero();
        assertThatThrownBy(() -> Datasets.load(batches(action -> action.accept(batch))))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("memory");
        Table head =
                Datasets.head(batches(action -> Stream.generate(() -> batch).forEach(action)), 25);
        assertThat(rows(head))
                .hasSize(25)
                .startsWith(rows(batch).get(0))
                .endsWith(rows(batch).get(4));
    }

    @Test
    void groupsOfSeveralFilesAlwaysComeInOneOrder() {
        Schema schema = Schema.of(Field.of("word", FieldType.TEXT));
        List<DataFile> files = IntStream.range(0, 4)
                .mapToObj(file -> warehouse.write(
                        new Table(schema, List.of(new Column.Text(new String[] {"the word of file " + file}))), folder))
                .toList();
        Set<List<List<String>>> orders = new HashSet<>();
        for (int attempt = 0; attempt < 20; attempt++) {
            try (Sandbox sandbox = new Sandbox(warehouse, folder, () -> {})) {
                sandbox.offer("words", warehouse.open(folder, new StoredTable(schema, files)), false);
                sandbox.seal(0);
                orders.add(sandbox.ask("SELECT word, count(*) FROM words GROUP BY word"));
            }
        }
        assertThat(orders).hasSize(1);
    }
}
