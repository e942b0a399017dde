package org.polymine.service.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.api.RefusedException;
import org.polymine.metadata.MetadataStore;
import org.polymine.service.NotFoundException;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.table.ExportFormat;
import org.polymine.service.table.ImportRequest;
import org.polymine.service.table.TableInfo;
import org.polymine.service.table.Tables;
import org.polymine.service.table.Upload;

class OpenHomeTest {
    @TempDir
    Path home;

    private OpenHome open() throws IOException {
        return HomeTestBase.openIn(home);
    }

    private static TableInfo importText(Tables tables, String text, boolean append) {
        Upload upload = tables.upload(
                Rights.COMMAND_LINE, "C:\\data\\Sales 2026.csv", new ByteArrayInputStream(text.getBytes(UTF_8)));
        return tables.importUpload(
                Rights.COMMAND_LINE, upload, new ImportRequest(upload.suggestedName(), append, Map.of(), Map.of()));
    }

    private static String export(Tables tables, String reference) {
        ByteArrayOutputStream csv = new ByteArrayOutputStream();
        tables.export(Rights.COMMAND_LINE, reference, ExportFormat.CSV, csv);
        return csv.toString(UTF_8);
    }

    @Test
    void anAppendAddsOneFileAndARefusedImportNone() throws IOException {
        try (OpenHome open = open()) {
            importText(open.tables(), "code,amount\n007,1\nA1,2\n", false);
            assertThat(importText(open.tables(), "AMOUNT,code\n2.5,12\n", true))
                    .extracting(TableInfo::name, TableInfo::version, TableInfo::rows)
                    .containsExactly("Sales_2026", 2, 3L);
            assertThatThrownBy(() -> importText(open.tables(), "code,price\nB,1\n", true))
                    .isInstanceOf(RefusedException.class)
                    .hasMessageContaining("amount");
            assertThat(Folders.list(home.resolve("warehouse"))).hasSize(2);
        }
        Files.writeString(home.resolve("warehouse/left-by-a-crash.parquet.partial"), "");
        Files.writeString(home.resolve("warehouse/newer-than-the-metadata.parquet"), "rows");
        Files.writeString(Files.createDirectory(home.resolve("results/1")).resolve("result"), "rules");
        try (OpenHome reopened = open()) {
            assertThat(Folders.list(home.resolve("warehouse"))).hasSize(2);
            Path aside = Folders.list(home.resolve("set-aside")).get(0);
            assertThat(Folders.list(aside.resolve("warehouse")))
                    .containsExactly(aside.resolve("warehouse/newer-than-the-metadata.parquet"));
            assertThat(aside.resolve("results/1/result")).hasContent("rules");
            assertThat(Files.getPosixFilePermissions(home.resolve("metadata")))
                    .isEqualTo(PosixFilePermissions.fromString("rwx------"));
            assertThat(export(reopened.tables(), "sales_2026")).isEqualTo("code,amount\n007,1\nA1,2\n12,2.5\n");
            assertThat(export(reopened.tables(), "sales_2026@1")).isEqualTo("code,amount\n007,1\nA1,2\n");
            assertThatThrownBy(() -> export(reopened.tables(), "sales_2026@3"))
                    .isInstanceOf(NotFoundException.class)
                    .hasMessageContaining("latest is 2");
        }
    }

    @Test
    void doesNotTakeOverFilesThatItHasNoMetadataFor() throws IOException {
        Path theirs =
                Files.writeString(Files.createDirectory(home.resolve("scratch")).resolve("notes.txt"), "mine");
        Files.createDirectory(home.resolve("metadata"));
        assertThatThrownBy(this::open).hasMessageContaining("has files in 'scratch' but no metadata");
        assertThat(theirs).hasContent("mine");
    }

    @Test
    void aHomeOfANewerVersionIsRefusedUnchanged() throws IOException {
        open().close();
        Files.writeString(home.resolve("metadata/polymine-schema"), MetadataStore.SCHEMA + 1 + "\n");
        Files.writeString(home.resolve("scratch/theirs"), "");
        Files.writeString(home.resolve("warehouse/listed-elsewhere.parquet"), "");
        Files.delete(home.resolve("deploy"));
        List<String> before = stamps();
        assertThatThrownBy(this::open).hasMessageContainingAll("newer Polymine", "Nothing was changed");
        assertThat(stamps()).isEqualTo(before);
    }

    private List<String> stamps() throws IOException {
        try (Stream<Path> entries = Files.walk(home)) {
            return entries.map(Path::toFile)
                    .map(file -> file + " " + file.length() + " " + file.lastModified())
                    .sorted()
                    .toList();
        }
    }
}
