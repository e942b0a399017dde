package org.polymine.acceptance.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.polymine.acceptance.Rest;
import org.polymine.acceptance.TestPlugin;
import org.polymine.engine.json.Json;
import org.polymine.service.run.RunInfo;

/** Rounds of what users do, in two projects, with a schedule firing beside them. */
final class SoakWork {
    private static final String SCORES = """
            {name: scores, recipes: {tree: {algorithm: c45}, groups: {algorithm: kmeans, params: {k: 3}}}, steps: {
              rows: {source: cases}, sums: {sql: 'SELECT region, sum(size) AS size FROM rows GROUP BY region', data: rows},
              quality: {evaluate: tree, data: rows, folds: 3}, model: {mine: tree, data: rows}, clusters: {mine: groups, data: rows},
              scored: {apply: model, data: rows}, out: {publish: scored, as: scored}, totals: {publish: sums, as: totals}}}""";

    private final Site site;
    private final Rest rest;
    private final Path folder;
    private final Random random = new Random(1);
    private final TestPlugin plugin = new TestPlugin("soaked");

    private long previous;

    SoakWork(Site site, Path folder) throws Exception {
        this.site = site;
        this.rest = new Rest(site.server());
        this.folder = folder;
        rest.post("projects", "{\"name\": \"second\"}");
        for (String place : List.of("", "projects/second/")) {
            load(place, false);
            rest.post(place + "tasks", SCORES);
            rest.post(
                    place + "subjects",
                    "{subject: cases, cubes: {all: {facts: cases, dimensions: {region: {levels: [region]}}, measures: {size: {sum: size}}}}}");
        }
        rest.post(
                "projects/second/schedules",
                "{\"name\": \"often\", \"task\": \"scores\", \"when\": {\"cron\": \"* * * * *\"}}");
        rest.saveTask(
                "broken",
                "rows: {source: cases}, bad: {sql: 'SELECT CAST(region AS INTEGER) AS n FROM rows', data: rows}, out: {publish: bad, as: never}");
    }

    void round(int number) throws Exception {
        String place = number % 2 == 0 ? "" : "projects/second/";
        load(place, number % 10 > 1);
        long run = rest.run("scores");
        for (String path : List.of(
                "tables/cases/export",
                "tables/cases/explore/columns",
                "cubes/cases.all/cells?rows=region",
                "catalog?words=cases",
                "catalog/table/lineage?of=cases",
                "runs",
                "alerts",
                "audit",
                "status",
                "status/metrics")) {
            rest.get(place + path);
        }
        rest.get("runs/" + run + "/results/model/report");
        rest.get("runs/" + (number == 0 ? run : previous) + "/compare/" + run);
        previous = run;
        rest.refusalOfPost("tables/cases?file=other.csv&append=true", "other\n1\n");
        switch (number % 5) {
            case 0 -> browse(run);
            case 1 -> redeploy(number);
            case 2 -> assertThat(rest.replay(run)).isEmpty();
            case 3 -> {
                if (number % 20 == 3) {
                    site.product().run("backup", folder.resolve(number + ".backup"));
                    Files.delete(folder.resolve(number + ".backup"));
                }
                // Only early, since each failure costs a worker, whose own growth would then go unseen.
                if (number < 60) {
                    rest.failure("broken");
                }
            }
            default -> rest.delete("runs/" + run + "/results");
        }
    }

    /** A worker holds the plugins of its last run, so workers can be compared only after the same one. */
    void runAfresh() throws Exception {
        rest.awaitEnd(Json.read(rest.post("tasks/scores/runs?fresh=true"), RunInfo.class)
                .id());
    }

    private void load(String place, boolean append) throws Exception {
        StringBuilder csv = new StringBuilder("region,size,weight,kind\n");
        for (int row = 0; row < 1000; row++) {
            int size = random.nextInt(100);
            csv.append("area-%d,%d,%s,%s\n"
                    .formatted(
                            random.nextInt(8),
                            size,
                            random.nextDouble(),
                            size + random.nextInt(30) > 65 ? "large" : "small"));
        }
        rest.post(place + "tables/cases?file=cases.csv&role=kind=target&append=" + append, csv.toString());
    }

    private void browse(long run) {
        try (Tab tab = site.stranger()) {
            tab.visit("/results/" + run + "/model");
            tab.signIn(Tab.PASSWORD);
            for (String section : List.of("Data", "Tasks", "Runs", "Administration")) {
                tab.find("aside")
                        .getByText(section, new Locator.GetByTextOptions().setExact(true))
                        .click();
                tab.awaitHeading(section);
            }
            tab.press("Sign out");
            tab.named(AriaRole.BUTTON, "Sign in").waitFor();
        }
    }

    private void redeploy(int number) throws Exception {
        rest.install(plugin.version("1.0." + number).build(folder));
        rest.post(
                "tasks",
                "{name: soaked, recipes: {own: {algorithm: soaked}}, steps: {rows: {source: cases}, model: {mine: own, data: rows}}}");
        rest.run("soaked");
        rest.delete("plugins/soaked");
    }
}
