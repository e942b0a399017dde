package org.polymine.warehouse.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.polymine.api.Field;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;

class SpmfTest extends ReadingTestBase {
    private SourceFile spmf(String text) {
        return named("clicks.spmf", text);
    }

    private static String cells(SourceFile file) {
        Table table = file.load();
        return IntStream.range(0, table.rows())
                .mapToObj(row -> table.value(row, 0) + ":" + table.value(row, 1) + ":" + table.value(row, 2))
                .collect(Collectors.joining(" "));
    }

    @Test
    void readsARowForEachItemWithRoles() {
        SourceFile file = spmf("# a remark\r\n7 007 -1\t1.50 -1 -2 \r\n\r\n-2\r\nNA  -1 -1 7 -2");
        assertThat(names(file)).containsExactly("sequence", "position", "item");
        assertThat(file.schema().fields())
                .extracting(Field::role)
                .containsExactly(Role.TRANSACTION, Role.TIME, Role.ITEM);
        assertThat(cells(file)).isEqualTo("1:1:7 1:1:007 1:2:1.50 2:null:null 3:1:NA 3:3:7");
        assertThat(file.notes()).isEmpty();
        assertThat(cells(csv("1 -1 -2\n", "layout", "sequences"))).isEqualTo("1:1:1");
    }

    @Test
    void readsNamesAndTimes() {
        SourceFile file = spmf("@CONVERTED_FROM_TEXT\n@ITEM=1=red = wine\n@ITEM=-1=|\n-2\n<-3> 1 2 -1 <40> 1 -1 -2\n");
        assertThat(names(file)).contains("time");
        assertThat(cells(file)).isEqualTo("1:null:null 2:-3:red = wine 2:-3:2 2:40:red = wine");
    }

    @Test
    void namesTheLineOfAFault() {
        assertRefusal(() -> spmf("1 -1 -2\n2 -1 3"), "line 2", "must end with -2");
        assertRefusal(() -> spmf("1 -1 -2 2 -1 -2\n"), "line 1", "goes on after -2");
        assertRefusal(() -> spmf("1 -1 -2\n<1> 2 -1 -2\n"), "line 2", "'<1>' is out of place");
        assertRefusal(() -> spmf("<1> 1 -1 2 -1 -2\n"), "line 1", "begins with '2'");
        assertRefusal(() -> spmf("<5> 1 -1 <4> 2 -1 -2\n"), "line 1", "begins with '<4>'");
        assertRefusal(() -> spmf("@ITEM=1=a\n@ITEM=1=b\n1 -1 -2\n"), "line 2", "named once");
        assertRefusal(() -> spmf("1 -1 -2\n@ITEM=1=b\n"), "line 2", "before the first sequence");
        assertRefusal(() -> spmf("# nothing\n"), "no sequence");
        assertRefusal(() -> named("a.jsonl", "{}", "layout", "sequences"), "roles transaction, time and item");
    }

    @Test
    void refusesAnAppendThatWouldMixSequences() {
        Schema existing = spmf("1 -1 -2\n").schema();
        assertRefusal(() -> open(save("2 -1 -2\n".getBytes(UTF_8)), "more.spmf", existing, options()), "would mix");
    }
}
