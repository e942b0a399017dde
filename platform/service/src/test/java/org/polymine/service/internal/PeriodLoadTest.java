package org.polymine.service.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.polymine.api.Table;
import org.polymine.engine.task.Load;
import org.polymine.engine.task.Step;
import org.polymine.metadata.run.Run;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.load.Loading;
import org.polymine.service.internal.run.Overtaking;
import org.polymine.service.internal.run.Submissions;
import org.polymine.service.internal.table.Retention;
import org.polymine.service.internal.task.Pins;
import org.polymine.service.run.Priority;
import org.polymine.service.run.RunRequest;
import org.polymine.warehouse.read.ReadOptions;
import org.polymine.warehouse.read.SourceFile;
import org.polymine.warehouse.store.StoredTable;

class PeriodLoadTest extends HomeTestBase {
    private void replace(String table, String period, String csv) throws IOException {
        Storage storage = storage();
        Path fresh = Files.createTempDirectory(folder, "rows");
        Table rows = SourceFile.open(Files.writeString(fresh.resolve("r.csv"), csv), "r.csv", ReadOptions.DEFAULT)
                .load();
        StoredTable stored =
                new StoredTable(rows.schema(), List.of(storage.warehouse().write(rows, fresh)));
        try (Loading loading = new Loading(storage, new Retention(storage, 0))) {
            Loading.Version version = loading.prepare(
                    new Loading.Rows(fresh, stored, false, List.of()),
                    table,
                    new Load(Load.Mode.APPEND, null, new Load.Period("at", period), false),
                    Map.of());
            storage.metadata().run(metadata -> version.record(metadata, "a test", OWNER.name()));
        }
    }

    @Test
    void aDateCountsAsItsMonth() throws IOException {
        load("months", "at,n\n2026-01-31,1\n2026-02-01,2\n,3\n2026-02-28,4\n");
        replace("months", "2026-02", "at,n\n2026-02,5\n");
        assertThat(csv("months")).isEqualTo("at,n\n2026-01-31,1\n,3\n2026-02-01,5\n");
        assertThatThrownBy(() -> replace("months", "2026-02", "at,n\n2026-03-01,6\n"))
                .hasMessageContaining("have another 'at'");
    }

    @Test
    void aTimestampCountsAsItsDay() throws IOException {
        load("days", "at,n\n2026-01-05 00:00,1\n2026-01-05 23:59,2\n2026-01-06 08:00,3\n");
        replace("days", "2026-01-05", "at,n\n2026-01-05 12:00,4\n");
        assertThat(csv("days").lines().skip(1).map(line -> line.replaceFirst(".*,", "")))
                .containsExactly("3", "4");
    }

    @Test
    void theOnlyPeriodCanBeReplacedAndEmptied() throws IOException {
        replace("only", "a", "at,n\na,1.5\n");
        replace("only", "a", "at,n\na,2\n");
        assertThat(csv("only")).isEqualTo("at,n\na,2\n");
        replace("only", "a", "at,n\n");
        assertThat(csv("only")).isEqualTo("at,n\n");
        replace("only", "b", "at,n\nb,2.5\n");
        assertThat(csv("only")).isEqualTo("at,n\nb,2.5\n");
    }

    private Run queue(String month) {
        return storage()
                .metadata()
                .call(metadata -> new Submissions(metadata, OWNER, "1")
                        .real(
                                new RunRequest("late", Map.of("month", month), Priority.NORMAL, null, false),
                                LocalDate.EPOCH,
                                null));
    }

    private void succeed(Run run) {
        storage().metadata().run(metadata -> metadata.runs().end(run, Run.State.SUCCEEDED, run.steps(), null));
    }

    private List<String> overtakenSteps(Run run) {
        return storage()
                .metadata()
                .call(metadata -> Pins.of(run).task().steps().stream()
                        .filter(step -> step instanceof Step.Publish publish
                                && new Overtaking(metadata, run).of(publish).isPresent())
                        .map(Step::name)
                        .toList());
    }

    @Test
    void aRunOnOlderRowsGivesWayToALaterOneThatHasEnded() {
        load("feed", "n,m\n1,a\n");
        home.tasks().save(OWNER, """
                name: late
                parameters: {month: {type: month}}
                steps:
                  in: {source: feed}
                  whole: {publish: in, as: whole}
                  period: {publish: in, as: monthly, period: {month: $month}}
                  added: {publish: in, as: added, mode: append}
                """);
        Run january = queue("2026-01");
        Run february = queue("2026-02");
        succeed(queue("2026-01"));
        assertThat(overtakenSteps(january)).as("the same rows").isEmpty();

        append("feed", "n,m\n2,b\n");
        succeed(queue("2026-01"));
        assertThat(overtakenSteps(january)).containsExactly("whole", "period");
        assertThat(overtakenSteps(february)).containsExactly("whole");
        assertThat(overtakenSteps(queue("2026-01"))).isEmpty();
    }
}
