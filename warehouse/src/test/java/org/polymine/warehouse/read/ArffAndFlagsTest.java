package org.polymine.warehouse.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.polymine.warehouse.Cells.column;
import static org.polymine.warehouse.Cells.rows;

import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.polymine.api.Field;
import org.polymine.api.Role;

class ArffAndFlagsTest extends ReadingTestBase {
    private static final String HEADER = """
            @relation shop
            @attribute id integer
            @attribute day date "dd/MM/yyyy HH:mm"
            @attribute remark string
            @attribute size {small, huge, large}
            @data
            """;

    private SourceFile arff(String rows) {
        return named("shop.arff", HEADER + rows);
    }

    @Test
    void declarationsDecide() {
        SourceFile file = arff("1,'03/04/2024 10:30','a\\tb',large\n{0 2, 2 ?}\n");
        assertThat(file.schema().fields())
                .extracting(Field::role)
                .containsExactly(Role.INPUT, Role.TIME, Role.TEXT, Role.TARGET);
        assertThat(file.schema().field("size").labels()).containsExactly("small", "huge", "large");
        assertThat(rows(file))
                .containsExactly(
                        List.of(1L, LocalDateTime.parse("2024-04-03T10:30"), "a\tb", "large"),
                        Arrays.asList(2L, LocalDateTime.parse("1970-01-01T00:00"), null, "small"));
        assertThat(column(arff("1.5 ? x huge % spaced\n"), "id")).containsExactly(1.5);
        assertThat(names(named("shop.txt", HEADER))).containsExactly("id", "day", "remark", "size");
    }

    @Test
    void faultsAreNamedWithTheirLine() {
        assertRefusal(() -> arff("1,?,x,tiny\n"), "shop.arff, line 7", "'tiny'", "'size'");
        assertRefusal(() -> arff("1,?,x\n"), "line 7", "3 values for 4 attributes");
        assertRefusal(() -> arff("1,'31/02/2024 10:00',x,small\n"), "line 7", "not a date");
        assertRefusal(() -> arff("one,?,x,small\n"), "'one' on line 7");
        assertRefusal(() -> arff("{3 small, 0 1}\n"), "line 7", "rising");
        assertRefusal(() -> arff("1,?,x,small,{2}\n"), "line 7", "weight");
        assertRefusal(() -> named("a.arff", "@relation r\n@attribute bag relational\n"), "line 2", "'relational'");
    }

    @Test
    void flagsKeepAnIdBeside() {
        SourceFile file = csv("receipt,tea,jam,zip code\nr1,t,?,no\nr2,,X,YES\n", "layout", "flags");
        assertThat(file.schema().fields()).extracting(Field::role).containsExactly(Role.ID, Role.ITEM);
        assertThat(rows(file))
                .containsExactly(List.of("r1", List.of("tea")), List.of("r2", List.of("jam", "zip code")));
    }

    @Test
    void otherValuesAreNoFlags() {
        String text = "tea,jam\n1,0\n0,2\n";
        assertRefusal(() -> csv(text, "layout", "flags"), "'jam'", "'2' on line 3");
        assertThat(names(csv(text, "layout", "flags", "type.jam", "whole"))).containsExactly("jam", "items");
    }
}
