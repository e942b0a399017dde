package org.polymine.service.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.polymine.api.Role;
import org.polymine.engine.input.Roles;
import org.polymine.service.NotFoundException;
import org.polymine.service.table.ImportRequest;
import org.polymine.service.table.TableInfo;

class LoadTest extends HomeTestBase {
    private TableInfo newRows(String table, String watermark, String csv) {
        return load(csv, new ImportRequest(table, true, watermark, false, Map.of(), Map.of()));
    }

    @Test
    void aWatermarkTakesEachRowOnceEvenWhereALoadFallsWithinADay() {
        Random random = new Random(1);
        StringBuilder source = new StringBuilder("day,what\n");
        LocalDate day = LocalDate.of(2024, 1, 1);
        for (int load = 0; load < 12; load++) {
            for (int row = load == 0 ? -1 : 0; row < random.nextInt(5); row++) {
                day = day.plusDays(random.nextInt(3) / 2);
                source.append(day + "," + (random.nextBoolean() ? "a" : "b") + "\n");
            }
            newRows("days", "DAY", source.toString());
            assertThat(csv("days")).isEqualTo(source.toString());
        }
    }

    @Test
    void aWatermarkLeavesEditsOutAndSaysSo() throws IOException {
        newRows("ids", "id", "id,state\n1,open\n2,open\n");
        int files = dataFiles();
        TableInfo unchanged = newRows("ids", "id", "id,state\n1,shut\n2,shut\n");
        assertThat(unchanged.version()).isEqualTo(1);
        assertThat(unchanged.notes())
                .anyMatch(note -> note.contains("seem to have been edited"))
                .anyMatch(note -> note.contains("no new rows"));
        assertThat(dataFiles()).isEqualTo(files);
        newRows("ids", "id", "state,id\nshut,2\nnew,3\n");
        assertThat(csv("ids")).isEqualTo("id,state\n1,open\n2,open\n3,new\n");
        assertThatThrownBy(() -> newRows("ids", "id", "id,state\n4,a\n,b\n"))
                .hasMessageContaining("'id' is missing in 1 row");
        assertThatThrownBy(() -> newRows("ids", "state", "id,state\n4,a\n")).hasMessageContaining("'state' is nominal");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a later file   | day,who/1,a/2,b      | day,who/2,c/3,d             | day,who/1,a/2,b/2,c/3,d
        all edited     | day,who/1,a/2,b/2,c  | day,who/1,x/2,y/2,z         | day,who/1,a/2,b/2,c
        told by the id | id,day,who/7,2,a/8,2,b | id,day,who/7,2,x/8,2,b/9,2,c | id,day,who/7,2,a/8,2,b/9,2,c
        no rows at all | day,who              | day,who/2,a                 | day,who/2,a
        """)
    void tiesAreToldApart(String name, String first, String second, String both) {
        UnaryOperator<String> rows =
                text -> text.replace('/', '\n').replaceAll("(?m)(^|,)([1-3]),", "$12024-03-0$2,") + "\n";
        String table = name.replace(' ', '_');
        newRows(table, "day", rows.apply(first));
        newRows(table, "day", rows.apply(second));
        assertThat(csv(table)).isEqualTo(rows.apply(both));
    }

    @Test
    void tiesThatMayBeEditedOrNewStopTheLoad() {
        newRows("unsure", "n", "n,who\n1,a\n2,b\n2,c\n");
        assertThatThrownBy(() -> newRows("unsure", "n", "n,who\n1,a\n2,x\n2,c\n2,d\n"))
                .hasMessageContaining("role id");
    }

    @Test
    void aColumnWithNoValuesTakesAnyKind() {
        load("blank", "n,note,shipped\n1,,\n");
        append("blank", "n,note,shipped\n2,late,2024-03-01\n");
        assertThat(csv("blank")).isEqualTo("n,note,shipped\n1,,\n2,late,2024-03-01\n");
        load("blank", "n,note,shipped\n");
        assertThat(home.tables().schema(OWNER, "blank").fields())
                .map(field -> field.type().id())
                .containsExactly("whole", "nominal", "date");
        append("blank", "n,note,shipped\n3,soon,2024-03-02\n");
        assertThat(csv("blank")).isEqualTo("n,note,shipped\n3,soon,2024-03-02\n");
    }

    @Test
    void longWholeNumbersAreNotRoundedByAnAppend() {
        load("long", "n,m\n123456789012345679,1\n");
        assertThatThrownBy(() -> append("long", "n,m\n1.5,1\n")).hasMessageContaining("'n' has whole numbers too long");
    }

    @Test
    void manySmallAppendsAreMergedInOrder() throws IOException {
        int files = dataFiles();
        load("drip", "n,m\n0,a\n");
        home.curation().keep(OWNER, "drip", 1);
        IntStream.range(1, 36).forEach(row -> append("drip", "n,m\n" + row + ",a\n"));
        assertThat(csv("drip"))
                .isEqualTo(IntStream.range(0, 36).mapToObj(row -> row + ",a\n").collect(joining("", "n,m\n", "")));
        assertThat(dataFiles() - files).isLessThan(8);
    }

    @Test
    void changedColumnsAreReportedBeforeAnythingIsStored() throws IOException {
        load("shape", "a,b,c,d\n1,x,5,2024-01-01\n");
        assertThat(load("shape", "D,c,b,a\n,5.5,y,2\n").version()).isEqualTo(2);
        int files = dataFiles();
        assertThatThrownBy(() -> load("shape", "a,b,d,e\nx,x,1,1\n"))
                .hasMessageContaining("'c' is gone, 'a' was whole and is now nominal, 'e' is new");
        assertThat(dataFiles()).isEqualTo(files);
        assertThat(load("e\n1\n", new ImportRequest("shape", false, null, true, Map.of(), Map.of()))
                        .version())
                .isEqualTo(3);
    }

    @Test
    void retentionFreesFilesButSparesWhatIsPinnedOrNamed() throws IOException {
        int files = dataFiles();
        IntStream.rangeClosed(1, 4).forEach(version -> load("kept", "n,m\n" + version + ",0\n"));
        append("kept", "n,m\n5,0\n");
        home.curation().pin(OWNER, "kept@1", true);
        home.tasks().save(OWNER, "{name: old, steps: {rows: {source: KEPT@2}}}");
        assertThat(home.curation().keep(OWNER, "kept", 1)).isEqualTo(2);
        assertThat(home.tables().versions(OWNER, "kept"))
                .map(TableInfo::version)
                .containsExactly(5, 2, 1);
        assertThat(dataFiles())
                .as("the appended version still lists the fourth file")
                .isEqualTo(files + 4);
        assertThat(csv("kept")).isEqualTo("n,m\n4,0\n5,0\n");
        assertThat(home.curation().restore(OWNER, "kept@1").version()).isEqualTo(6);
        assertThat(csv("kept")).isEqualTo("n,m\n1,0\n");
        load("kept", "n,m\n7,0\n");
        assertThat(home.tables().versions(OWNER, "kept"))
                .map(TableInfo::version)
                .containsExactly(7, 2, 1);
        assertThat(csv("kept@1")).isEqualTo("n,m\n1,0\n");
        assertThat(dataFiles()).isEqualTo(files + 3);
    }

    @Test
    void deletingNamesDependentsAndErasingDoesNotAsk() throws IOException {
        int files = dataFiles();
        load("people", "town,age\nSecretville,30\n");
        append("people", "town,age\nElsewhere,40\n");
        home.tasks().save(OWNER, "{name: census, steps: {rows: {source: people}}}");
        home.cubes()
                .create(
                        OWNER,
                        "{subject: towns, cubes: {c: {facts: people, dimensions: {t: {levels: town}}, measures: {n: {count: rows}}}}}");
        assertThatThrownBy(() -> home.curation().delete(OWNER, "people"))
                .hasMessageContaining("in use by task 'census', subject 'towns'");
        assertThatThrownBy(() -> home.curation().erase(OWNER, "people@1", false))
                .hasMessageContaining("cannot name a table");
        home.curation().erase(OWNER, "people", false);
        assertThat(dataFiles()).isEqualTo(files);
        assertThatThrownBy(() -> csv("people@1")).isInstanceOf(NotFoundException.class);
        assertThat(home.tasks().get(OWNER, "census").missing()).containsExactly("There is no table 'people'.");
        assertThat(load("people", "other\n1\n").version())
                .as("no number is used twice")
                .isEqualTo(3);
        home.tasks().delete(OWNER, "census");
        home.cubes().delete(OWNER, "towns");
        home.curation().delete(OWNER, "people");
        assertThat(home.catalog().search(OWNER, "people")).isEmpty();
    }

    @Test
    void defaultRolesMakeAVersionAndOutliveAReload() {
        load("roles", "a,b\nx,y\n");
        home.curation().setRoles(OWNER, "roles", Map.of("A", Role.TARGET));
        home.curation().setRoles(OWNER, "roles", Map.of("b", Role.TARGET));
        load("roles", "a,b\nz,z\n");
        home.curation().restore(OWNER, "roles@1");
        assertThat(Stream.of(1, 2, 3, 4, 5)
                        .map(version -> Roles.names(
                                home.tables().schema(OWNER, "roles@" + version).withRole(Role.TARGET))))
                .containsExactly("", "'a'", "'b'", "'b'", "'b'");
    }
}
