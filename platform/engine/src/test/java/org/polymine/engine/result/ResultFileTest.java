package org.polymine.engine.result;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.api.Table;
import org.polymine.engine.Fixtures;
import org.polymine.engine.evaluate.Goal;
import org.polymine.engine.mine.Mining;
import org.polymine.warehouse.store.Warehouse;

class ResultFileTest {
    @TempDir
    Path folder;

    private final Table data = Fixtures.table("x,class:target", "a,yes", "a,yes", "b,no", "b,Yes");
    private final Outcome mined = Mining.mine(
            Fixtures.learner(Fixtures.classifier("stump", Fixtures::stump)), data, Goal.NONE, Fixtures.context());

    private Path pack(Warehouse warehouse, UnaryOperator<String> editManifest) throws IOException {
        Path written = Files.createTempDirectory(folder, "written");
        StoredResult.write(mined, written, warehouse, rows -> rows);
        Path file = Files.createTempFile(folder, "model", ".result");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file));
                Stream<Path> files = Files.list(written)) {
            for (Path entry : files.toList()) {
                zip.putNextEntry(new ZipEntry(entry.getFileName().toString()));
                zip.write(
                        entry.endsWith(StoredResult.MANIFEST)
                                ? editManifest.apply(Files.readString(entry)).getBytes(UTF_8)
                                : Files.readAllBytes(entry));
            }
        }
        return file;
    }

    @Test
    void opensWholeAfterPacking() throws IOException {
        try (Warehouse warehouse = new Warehouse(folder);
                OutputStream out = Files.newOutputStream(folder.resolve("packed"))) {
            StoredResult.write(mined, folder.resolve("written"), warehouse, rows -> rows);
            ResultFile.pack(folder.resolve("written"), out);
            Path unpacked = Files.createDirectory(folder.resolve("unpacked"));
            Outcome opened =
                    ResultFile.unpack(folder.resolve("packed"), unpacked).open(unpacked, warehouse);
            assertThat(opened.model()).isEqualTo(mined.model());
            for (String part : mined.partNames()) {
                assertThat(Fixtures.csv(opened.part(part).table()))
                        .isEqualTo(Fixtures.csv(mined.part(part).table()));
            }
        }
    }

    @Test
    void refusesWhatIsNoResult() throws IOException {
        try (Warehouse warehouse = new Warehouse(folder)) {
            Path target = Files.createDirectory(folder.resolve("target"));
            Path text = Files.writeString(folder.resolve("text"), "a,b\n");
            Path newer = pack(warehouse, json -> json.replace("\"format\":1", "\"format\":2"));
            Path cut = pack(warehouse, json -> json.substring(0, 60));
            Path escaping = pack(warehouse, json -> json.replaceFirst("[-\\w]+\\.parquet", "../escaped"));
            assertThatThrownBy(() -> ResultFile.unpack(text, target)).hasMessageContaining("not a Polymine result");
            assertThatThrownBy(() -> ResultFile.unpack(newer, target)).hasMessageContaining("format 2");
            assertThatThrownBy(() -> ResultFile.unpack(cut, target)).hasMessageContaining("damaged");
            assertThatThrownBy(() -> ResultFile.unpack(escaping, target)).hasMessageContaining("../escaped");
            assertThat(target).isEmptyDirectory();
        }
    }
}
