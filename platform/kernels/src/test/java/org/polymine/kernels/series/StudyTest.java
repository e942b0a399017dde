package org.polymine.kernels.series;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.api.ColumnName;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.engine.mine.MethodContext;
import org.polymine.engine.work.Workspace;
import org.polymine.testkit.Trial;

class StudyTest {
    private record Params(
            ColumnName value, ColumnName time, List<ColumnName> by, Every every, Gaps gaps, Repeats repeats)
            implements SeriesParams {}

    private static final Params USUAL = new Params(null, null, List.of(), Every.AUTO, Gaps.UNKNOWN, Repeats.REFUSE);

    @TempDir
    Path folder;

    private record Gathered(List<Series> series, Result result) {}

    private Gathered gather(Params params, String... lines) throws IOException {
        Table table = Trial.read(Files.write(folder.resolve("rows.csv"), List.of(lines)));
        try (Workspace workspace = new Workspace(1, folder)) {
            Study study = new Study(table, params, new MethodContext(workspace.context(1, fraction -> {}), name -> {
                throw new AssertionError(name);
            }));
            List<Series> all = study.each(series -> series).stream()
                    .map(Study.Found::series)
                    .toList();
            return new Gathered(all, study.finish(new Result(Map.of(), Map.of(), List.of()), all.size()));
        }
    }

    private void assertNext(String next, String step, int length, String... times) throws IOException {
        Series series = gather(
                        USUAL,
                        Stream.concat(Stream.of("time,y"), Stream.of(times).map(time -> time + ",1.5"))
                                .toArray(String[]::new))
                .series()
                .get(0);
        assertThat(List.of(series.spell(series.length()), series.cadence().describe(), series.length()))
                .containsExactly(next, step, length);
    }

    @Test
    void findsTheStepOfTheCalendar() throws IOException {
        assertNext("2024-05-01", "1 month", 4, "2024-04", "2024-01", "2024-02");
        assertNext("2024-05-31", "1 month", 4, "2024-01-31", "2024-02-29", "2024-03-31", "2024-04-30");
        assertNext("2023-03-30", "1 month", 3, "2022-12-30", "2023-01-30", "2023-02-28");
        assertNext("2024-12-31", "3 months", 3, "2024-03-31", "2024-06-30", "2024-09-30");
        assertNext("2024-07-01", "3 months", 3, "2023-Q4", "2024-Q1", "2024 Q2");
        assertNext("2024-02-01", "1 month", 3, "202311", "202312", "202401");
        assertNext("2024-03-02", "1 day", 3, "20240228", "20240229", "20240301");
        assertNext("2024-04-01", "28 days", 3, "2024-01-08", "2024-02-05", "2024-03-04");
        assertNext(
                "2024-01-15",
                "1 business day",
                7,
                "2024-01-04",
                "2024-01-05",
                "2024-01-08",
                "2024-01-09",
                "2024-01-11",
                "2024-01-12");
        assertNext("2024-01-02T01:00", "1 hour", 3, "2024-01-01 22:00", "2024-01-01 23:00", "2024-01-02 00:00");
        assertNext("2030", "10", 5, "1980", "1990", "2000", "2020");
    }

    @Test
    void anEmptyColumnIsNoCandidateForTheValues() throws IOException {
        assertThat(gather(USUAL, "year,remark,y", "2001,,5", "2002,,7", "2003,,8")
                        .series()
                        .get(0)
                        .values())
                .containsExactly(5, 7, 8);
    }

    @Test
    void namesGapsAndKeepsThemUnknownUnlessTheyAreZero() throws IOException {
        String[] rows = {"year,y", "2001,5", "2002,", "2004,7", "2005,8", "2006,6"};
        Gathered found = gather(USUAL, rows);
        assertThat(found.series().get(0).values()).containsExactly(5, Double.NaN, Double.NaN, 7, 8, 6);
        assertThat(found.result().warnings()).contains("No value: 2002 to 2003 (left unknown).");
        assertThat(gather(new Params(null, null, List.of(), Every.AUTO, Gaps.ZERO, Repeats.REFUSE), rows)
                        .series()
                        .get(0)
                        .values())
                .containsExactly(5, 0, 0, 7, 8, 6);
    }

    @Test
    void refusesRepeatsUnlessToldWhatToDo() throws IOException {
        String[] rows = {"day,y", "2024-01-03,1", "2024-01-03,2", "2024-01-20,4", "2024-02-11,8"};
        assertThatThrownBy(() -> gather(USUAL, rows)).hasMessageContaining("several values at 2024-01-03");
        Gathered monthly = gather(new Params(null, null, List.of(), Every.MONTH, Gaps.UNKNOWN, Repeats.SUM), rows);
        assertThat(monthly.series().get(0).values()).containsExactly(7, 8);
        assertThat(monthly.result().warnings()).contains("Several values: 2024-01-01 (added up).");
    }

    @Test
    void leavesOutAnUnevenSeriesAndKeepsTheRest() throws IOException {
        Gathered found = gather(
                USUAL,
                "shop,day,y",
                "b,2024-01-01,1",
                "a,2024-01-02,6",
                "b,2024-01-08,2",
                "b,2024-01-15,3",
                "a,2024-01-01,5",
                "b,2024-01-22,3",
                "b,2024-01-25,4",
                "a,2024-01-03,7");
        assertThat(found.series()).extracting(Series::name).containsExactly("a");
        assertThat(found.series().get(0).values()).containsExactly(5, 6, 7);
        assertThat(found.result().warnings())
                .anyMatch(warning -> warning.contains("'b'") && warning.contains("2024-01-25 follows 2024-01-22"));
    }

    @Test
    void asksWhereTheValuesCouldBeInTwoColumns() {
        assertThatThrownBy(() -> gather(USUAL, "year,a,b", "2001,5,3", "2002,4,9"))
                .hasMessageContaining("any of 'a', 'b'");
    }

    @Test
    void takesNoPartOfTheTimeForAKey() {
        assertThatThrownBy(() -> gather(
                        USUAL,
                        "year,month,y",
                        "2001,Jan,5",
                        "2001,Feb,3",
                        "2002,Jan,4",
                        "2002,Feb,9",
                        "2003,Jan,1",
                        "2003,Feb,2"))
                .hasMessageContaining("spread over 'year' and 'month'");
    }
}
