package org.polymine.engine.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.api.TableWriter;
import org.polymine.engine.Fixtures;
import org.polymine.engine.mine.MethodContext;
import org.polymine.engine.table.TableBuilder;

class WorkspaceTest {
    @TempDir
    Path scratch;

    @Test
    void runsNestedJobsAndReturnsThemInOrder() {
        try (Workspace workspace = new Workspace(3, scratch)) {
            Context context = new MethodContext(workspace.context(1, fraction -> {}), id -> null);
            assertThat(context.parallel(40, outer -> context.parallel(40, inner -> outer * 40 + inner)).stream()
                            .flatMap(List::stream))
                    .containsExactlyElementsOf(IntStream.range(0, 1600).boxed().toList());
        }
    }

    @Test
    void throwsTheEarliestJobsFailure() {
        try (Workspace workspace = new Workspace(4, scratch)) {
            assertThatThrownBy(() -> new MethodContext(workspace.context(1, fraction -> {}), id -> null)
                            .forEach(1000, job -> {
                                if (job >= 7) {
                                    throw new RefusedException("job " + job);
                                }
                            }))
                    .hasMessage("job 7");
        }
    }

    @Test
    void randomStreamsDependOnSeedBranchAndStreamAlone() {
        try (Workspace workspace = new Workspace(1, scratch)) {
            Supplier<List<Long>> draws = () -> IntStream.range(0, 27)
                    .mapToObj(i -> workspace
                            .context(i % 3, fraction -> {})
                            .branch(i / 3 % 3, fraction -> {})
                            .random(i / 9)
                            .nextLong())
                    .toList();
            assertThat(draws.get()).doesNotHaveDuplicates().isEqualTo(draws.get());
        }
    }

    @Test
    void spooledRowsComeBackInSectionOrderFromMemoryAndDisk() throws IOException {
        Schema schema = Schema.of(
                Field.of("number", FieldType.NUMERIC),
                Field.of("whole", FieldType.WHOLE),
                Field.nominal("label", List.of("a", "b")),
                Field.of("text", FieldType.TEXT),
                Field.items(
                        "items",
                        IntStream.range(0, 300).mapToObj(Integer::toString).toList()));
        TableBuilder expected = new TableBuilder(schema);
        try (BlockStore store = new BlockStore(scratch, 200_000)) {
            Spool spool = new Spool(schema, store);
            for (int section = 0; section < 3; section++) {
                fill(expected, section);
                try (TableWriter.Section out = spool.section(2 - section)) {
                    fill(out, 2 - section);
                }
            }
            Dataset rows = spool.finish();
            assertThat(rows.rowCount()).isEqualTo(30_000);
            assertThat(Fixtures.csv(rows)).isEqualTo(Fixtures.csv(expected.build()));
        }
        assertThat(scratch).isEmptyDirectory();
    }

    private static void fill(TableWriter.Section out, int seed) {
        Random random = new Random(seed);
        for (int row = 0; row < 10_000; row++) {
            int[] items = random.ints(random.nextInt(40), 0, 300).distinct().toArray();
            out.number(row % 9 == 0 ? Double.NaN : random.nextGaussian())
                    .whole(row % 7 == 0 ? Column.Whole.MISSING : random.nextLong())
                    .code(random.nextInt(3) - 1)
                    .text(row % 5 == 0 ? null : "茶".repeat(row % 4))
                    .items(items, items.length)
                    .endRow();
        }
    }

    @Test
    void refusesACellOfTheWrongType() {
        try (Workspace workspace = new Workspace(1, scratch);
                TableWriter.Section section = workspace
                        .write(Schema.of(Field.of("count", FieldType.WHOLE)))
                        .section(0)) {
            assertThatThrownBy(() -> section.number(1)).hasMessage("Cell 1 must be of type whole");
        }
    }
}
