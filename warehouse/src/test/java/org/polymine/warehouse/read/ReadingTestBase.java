package org.polymine.warehouse.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.polymine.warehouse.Cells.rows;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;

/** Opens files both kept and streamed, so that every test also checks that the two agree. */
abstract class ReadingTestBase {
    @TempDir
    Path folder;

    private int files;

    static ReadOptions options(String... keysAndValues) {
        Map<String, String> options = new HashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            options.put(keysAndValues[i], keysAndValues[i + 1]);
        }
        return ReadOptions.of(options);
    }

    static SourceFile open(Path file, String name, Schema existing, ReadOptions options) {
        SourceFile kept = existing == null
                ? SourceFile.open(file, name, options)
                : SourceFile.openLike(file, name, options, existing);
        SourceFile streamed = new SourceFile(file, name, options, existing, 0);
        assertThat(streamed.schema()).isEqualTo(kept.schema());
        assertThat(streamed.notes()).isEqualTo(kept.notes());
        assertThat(streamed.rowCount()).isEqualTo(kept.load().rows());
        assertThat(rows(streamed).equals(rows(kept)))
                .as("streamed rows equal kept rows")
                .isTrue();
        return kept;
    }

    Path save(byte[] content) {
        try {
            return Files.write(folder.resolve("upload" + files++), content);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    SourceFile named(String name, String text, String... options) {
        return open(save(text.getBytes(UTF_8)), name, null, options(options));
    }

    SourceFile csv(String text, String... options) {
        return named("data.csv", text, options);
    }

    void assertRefused(String text, String... fragments) {
        assertRefusal(() -> csv(text), fragments);
    }

    static void assertRefusal(Runnable reading, String... fragments) {
        assertThatThrownBy(reading::run).isInstanceOf(RefusedException.class).hasMessageContainingAll(fragments);
    }

    static void assertNoted(SourceFile file, String... fragments) {
        assertThat(file.notes()).anySatisfy(note -> assertThat(note).contains(fragments));
    }

    static List<String> names(SourceFile file) {
        return Request.names(file.schema());
    }

    static String lines(String header, int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", header + "\n", "\n"));
    }
}
