package org.polymine.acceptance.crash;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.polymine.acceptance.Product;
import org.polymine.acceptance.Rest;
import org.polymine.engine.json.Json;
import org.polymine.service.result.ResultInfo;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunState;
import org.polymine.service.table.TableInfo;

/** Runs a task that learns a tree and publishes two tables, and deletes old results. */
final class RunLane implements Lane {
    private static final String ROWS = Rows.HEADER + Rows.of(0);
    private static final List<String> PUBLISHED = List.of("scores", "copy");

    private final Path home;
    private final Set<Long> submitted = new HashSet<>();
    private final Set<Long> succeeded = new HashSet<>();
    private final NavigableSet<Long> withResults = new TreeSet<>();
    private final Set<Long> emptied = new HashSet<>();
    private long lastVerified;
    private boolean submitting;
    private Long deleting;
    int retried;

    RunLane(Path home, Rest rest) throws Exception {
        this.home = home;
        rest.post("tables/base?file=base.csv", ROWS);
        rest.saveTask("work", """
                rows: {source: base, roles: {id: id, kind: target}}, model: {mine: c45, data: rows},
                scored: {apply: model, data: rows}, first: {publish: scored, as: scores}, second: {publish: rows, as: copy}""");
    }

    @Override
    public void step(Rest rest, Activity wanted, Watch watch) throws Exception {
        if (withResults.size() > 1) {
            deleting = withResults.first();
            watch.during(Activity.DELETION, () -> {
                rest.delete("runs/" + deleting + "/results");
                return deleting;
            });
            emptied.add(withResults.pollFirst());
            deleting = null;
        }
        long run = watch.during(Activity.RUN, () -> {
            submitting = true;
            long number = Json.read(rest.post("tasks/work/runs?fresh=true"), RunInfo.class)
                    .id();
            submitted.add(number);
            submitting = false;
            awaitLastStep(rest, number);
            return number;
        });
        watch.during(Activity.PUBLISHING, () -> awaitSuccess(rest, run));
    }

    /** By the log's file, which can be read often without slowing the server. */
    private void awaitLastStep(Rest rest, long run) throws Exception {
        Path log = home.resolve("run-logs/" + run + ".log");
        for (int look = 0; !(Files.exists(log) && Files.readString(log).contains("All steps are done")); look++) {
            if (look % 100 == 99) {
                RunInfo state = rest.details(run).run();
                assertThat(state.state()).as(state.message()).isNotEqualTo(RunState.FAILED);
            }
            Thread.sleep(3);
        }
    }

    private long awaitSuccess(Rest rest, long run) throws Exception {
        RunInfo ended = rest.awaitEnd(run);
        assertThat(ended.state()).as(ended.message()).isEqualTo(RunState.SUCCEEDED);
        succeeded.add(run);
        withResults.add(run);
        return run;
    }

    @Override
    public void verify(Rest rest) throws Exception {
        Product.eventually(
                "no run is left queued or running",
                () -> rest.get("runs?state=queued&state=running").equals("[]"));
        List<RunInfo> runs = Json.readList(rest.get("runs?limit=10000"), RunInfo.class);
        if (submitting && runs.size() > submitted.size()) {
            submitted.add(runs.get(0).id());
        }
        assertThat(runs).map(RunInfo::id).containsExactlyInAnyOrderElementsOf(submitted);
        List<Long> successes = runs.stream()
                .filter(run -> run.state() == RunState.SUCCEEDED)
                .map(RunInfo::id)
                .toList();
        assertThat(succeeded).as("acknowledged successes").allMatch(successes::contains);
        successes.stream().filter(succeeded::add).forEach(withResults::add);
        if (deleting != null && rest.details(deleting).resultsDeleted()) {
            emptied.add(withResults.pollFirst());
        }
        verifyPublished(rest);
        for (RunInfo run : runs) {
            if (run.id() > lastVerified && run.state() != RunState.SUCCEEDED) {
                retry(rest, run);
            }
        }
        for (long run : withResults) {
            verifyScores(rest.get("runs/" + run + "/results/scored/parts/rows?format=csv"));
        }
        assertThat(Json.readList(rest.get("results?limit=10000"), ResultInfo.class).stream()
                        .map(result -> result.id().run())
                        .distinct())
                .as("the runs that show results")
                .containsExactlyInAnyOrderElementsOf(withResults);
        emptied.forEach(run -> assertThat(home.resolve("results/" + run)).doesNotExist());
        lastVerified = submitted.stream().max(Long::compare).orElse(0L);
        submitting = false;
        deleting = null;
    }

    private void retry(Rest rest, RunInfo run) throws Exception {
        assertThat(run.state()).isEqualTo(RunState.FAILED);
        assertThat(run.message()).containsAnyOf("was interrupted", "was killed from outside");
        long again = Json.read(rest.post("runs/" + run.id() + "/retry"), RunInfo.class)
                .id();
        submitted.add(again);
        awaitSuccess(rest, again);
        verifyPublished(rest);
        retried++;
    }

    /** Each success has published one version of both tables, and nothing else has published any. */
    private void verifyPublished(Rest rest) throws Exception {
        List<TableInfo> tables = Json.readList(rest.get("tables"), TableInfo.class);
        for (String name : PUBLISHED) {
            assertThat(tables.stream()
                            .filter(table -> table.name().equals(name))
                            .mapToInt(TableInfo::version)
                            .sum())
                    .as("the version of " + name)
                    .isEqualTo(succeeded.size());
        }
        if (!succeeded.isEmpty()) {
            verifyScores(rest.get("tables/scores/export"));
            assertThat(rest.get("tables/copy/export")).isEqualTo(ROWS);
            // From now on retention deletes versions as well.
            rest.put("tables/scores/upkeep/retention?keep=2", "");
        }
    }

    /** The prediction is always the kind. Probabilities follow it. */
    private static void verifyScores(String csv) {
        assertThat(csv.lines()
                        .skip(1)
                        .map(line -> line.replaceFirst("(,[^,]*){2}$", ""))
                        .toList())
                .isEqualTo(ROWS.lines()
                        .skip(1)
                        .map(line -> line + line.substring(line.lastIndexOf(',')))
                        .toList());
    }
}
