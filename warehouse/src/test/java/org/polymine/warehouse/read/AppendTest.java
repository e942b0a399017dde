package org.polymine.warehouse.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.polymine.warehouse.Cells.column;
import static org.polymine.warehouse.Cells.rows;

import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;

class AppendTest extends ReadingTestBase {
    private static final Schema EXISTING = Schema.of(
            Field.of("zip", FieldType.TEXT).withRole(Role.ID),
            Field.of("sold", FieldType.WHOLE),
            Field.nominal("grade", List.of("2", "1")).withRole(Role.TARGET));

    private SourceFile append(Schema existing, String text, String... options) {
        return open(save(text.getBytes(UTF_8)), "more.csv", existing, options(options));
    }

    @Test
    void columnsMatchByNameAndKeepTheirTypes() {
        SourceFile file = append(EXISTING, "GRADE,Sold,zip,\n1,5,12345,\n0,NA,99,\n");
        assertThat(file.schema().fields())
                .containsExactly(
                        EXISTING.field("zip"),
                        EXISTING.field("sold"),
                        Field.nominal("grade", List.of("2", "1", "0")).withRole(Role.TARGET));
        assertThat(rows(file)).containsExactly(List.of("12345", 5L, "1"), Arrays.asList("99", null, "0"));
    }

    @Test
    void typesWidenWhereNeeded() {
        assertThat(column(append(EXISTING, "zip,sold,grade\n1,2.5,1\n"), "sold"))
                .containsExactly(2.5);
        Schema full = Schema.of(Field.nominal(
                "tag", IntStream.range(0, Limits.LABELS).mapToObj(i -> "t" + i).toList()));
        assertThat(append(full, "tag\nt7\n").schema()).isEqualTo(full);
        assertThat(append(full, "tag\nnew\n").schema()).isEqualTo(Schema.of(Field.of("tag", FieldType.TEXT)));
        assertThat(column(append(Schema.of(Field.of("day", FieldType.DATE)), "day\n2024-01-02 03:04\n"), "day"))
                .containsExactly(LocalDateTime.parse("2024-01-02T03:04"));
    }

    @Test
    void misfitsAreRefusedByName() {
        assertRefusal(() -> append(EXISTING, "zip,sold\n1,2\n"), "more.csv", "lacks 'grade'");
        assertRefusal(() -> append(EXISTING, "zip,sold,grade,rep\n1,2,1,x\n"), "'rep'");
        assertRefusal(() -> append(EXISTING, "zip,sold,grade\n1,many,1\n"), "'sold'", "'many' on line 2");
        assertRefusal(() -> append(EXISTING, "zip,sold,grade\n1,007,1\n"), "'007' on line 2");
        assertRefusal(
                () -> append(EXISTING, "zip,sold,grade\n1,2,1\n", "type.sold", "text"), "'sold'", "cannot change");
        assertRefusal(() -> append(EXISTING, "a,b\n", "layout", "baskets"), "--layout table");
    }

    @Test
    void newItemsFollowTheOld() {
        Schema baskets = Schema.of(Field.items("items", List.of("tea", "jam")));
        Schema extended = Schema.of(Field.items("items", List.of("tea", "jam", "bun")));
        assertThat(append(baskets, "jam,bun\n", "layout", "baskets").schema()).isEqualTo(extended);
        SourceFile flags = append(baskets, "bun,jam\n1,0\n1,1\n", "layout", "flags");
        assertThat(flags.schema()).isEqualTo(extended);
        assertThat(column(flags, "items")).containsExactly(List.of("bun"), List.of("bun", "jam"));
        assertRefusal(() -> append(baskets, "jam,bun\n"), "--layout baskets");
    }
}
