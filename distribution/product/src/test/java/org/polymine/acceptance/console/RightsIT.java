package org.polymine.acceptance.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.polymine.acceptance.Product;
import org.polymine.acceptance.Rest;
import org.polymine.acceptance.Server;
import org.polymine.engine.json.Json;
import org.polymine.service.run.RunDetails;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunState;
import org.polymine.service.status.Status;

/** Calls every route as every kind of caller. A route that {@code route-rights.txt} lacks fails the test. */
@ExtendWith(Site.Shared.class)
class RightsIT {
    private static final List<String> LADDER =
            List.of("stranger", "user", "viewer", "analyst", "owner", "administrator");

    private record Route(String least, String method, String template, String address, String body) {
        private static final Pattern LINE = Pattern.compile("(\\w+) +(\\w+) +(\\S+) ?([/?]\\S+|) ?(.*)");

        static Route of(String line) {
            MatchResult parts = LINE.matcher(line).results().findFirst().orElseThrow();
            return new Route(parts.group(1), parts.group(2), parts.group(3), parts.group(4), parts.group(5));
        }

        /** Most name objects that do not exist, so that a call which is let through changes little. */
        String path(long run) {
            return "projects/walked"
                    + (address.startsWith("/")
                            ? address.replace("RUN", Long.toString(run))
                            : template.replace("/projects/{name}", "/projects/walked")
                                            .replace("/catalog/{kind}", "/catalog/table")
                                            .replace("{kind}", "gained")
                                            .replaceAll("\\{(id|before|after)}", "999999")
                                            .replaceAll("\\{\\w+}", "1")
                                    + address);
        }
    }

    @Test
    void everyRouteHoldsEveryCallerToItsRight(Site site) throws Exception {
        Server server = site.server();
        Rest rest = new Rest(server);

        long run = mineIn(rest, "walked", "kept");
        List<Account> callers = List.of(
                new Account(server, "stranger", ""),
                Account.make(server, "user", false).as("owner", "default"),
                Account.make(server, "viewer", false).as("viewer", "walked"),
                Account.make(server, "analyst", false).as("analyst", "walked"),
                Account.make(server, "owner", false).as("owner", "walked"),
                Account.make(server, "administrator", true));
        List<Route> routes = Files.readAllLines(Path.of("src/test/resources/route-rights.txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(Route::of)
                .toList();
        assertThat(routes.stream().map(route -> route.method() + " " + route.template()))
                .containsExactlyInAnyOrderElementsOf(described(server));

        List<String> wrong = new ArrayList<>();
        for (Route route : routes) {
            for (Account caller : callers) {
                HttpResponse<String> answer = caller.call(route.method(), route.path(run), route.body());
                int status = answer.statusCode();
                boolean allowed = LADDER.indexOf(caller.name()) >= LADDER.indexOf(route.least());
                if (allowed
                        ? !Set.of(200, 204, 400, 404).contains(status)
                        : status != (caller.token().isEmpty() ? 401 : 403)) {
                    wrong.add(caller.name() + " " + route.method() + " " + route.template() + ": " + status + " "
                            + answer.body());
                }
            }
        }
        assertThat(wrong).isEmpty();
    }

    private static List<String> described(Server server) throws IOException {
        return Contract.JSON
                .readTree(server.url().resolve("api/v1/openapi.json").toURL().openStream())
                .get("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(method -> method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey()))
                .toList();
    }

    @Test
    void runsAndTheirSqlStayWithinTheirProject(Site site) throws Exception {
        Rest rest = new Rest(site.server());
        Map<String, Long> runs = new HashMap<>();
        for (String project : List.of("east", "west")) {
            runs.put(project, mineIn(rest, project, "twin"));
            assertThat(ended(rest, project, runs.get(project)).steps())
                    .as("no step is taken from the other's cache")
                    .allMatch(step -> step.state() == RunState.SUCCEEDED && step.reusedFrom() == null);
        }
        assertThat(ended(rest, "west", submit(rest, "west", "twin")).steps())
                .anyMatch(step -> runs.get("west").equals(step.reusedFrom()));

        rest.post("projects/east/tables/secrets?file=secrets.csv", "word\nxyzzy\n");
        Account spy = Account.make(site.server(), "spy", false).as("owner", "west");
        String model = "runs/" + runs.get("east") + "/results/model/file";
        assertThat(spy.call("GET", "projects/east/" + model, "").statusCode()).isEqualTo(403);
        assertThat(spy.call("GET", "projects/west/" + model, "").statusCode()).isEqualTo(404);
        assertThat(spy.call("GET", "plugins/c45/tasks", "").body())
                .contains("west")
                .doesNotContain("east");
        assertThat(spy.call("GET", "status/metrics", "").body())
                .contains(
                        "polymine_project_bytes{project=\"west\"}",
                        "polymine_runs_ended_total{state=\"succeeded\"}",
                        "jvm_threads_current",
                        "process_open_fds")
                .doesNotContain("\"east\"");
        String files = site.product().home().resolve("warehouse") + "/*.parquet";
        Map<String, Integer> statuses =
                Map.of("rows", 200, "secrets", 400, "read_parquet('" + files + "')", 400, "'" + files + "'", 400);
        for (Map.Entry<String, Integer> from : statuses.entrySet()) {
            HttpResponse<String> answer = spy.call(
                    "POST",
                    "projects/west/previews?step=peek",
                    "{name: peek, steps: {rows: {source: twin}, peek: {sql: \"SELECT * FROM " + from.getKey()
                            + "\", data: rows}}}");
            assertThat(answer.statusCode()).as(answer.body()).isEqualTo(from.getValue());
            assertThat(answer.body()).doesNotContain("xyzzy");
        }
    }

    @Test
    void aProjectAtItsQuotaWaitsAndHoldsUpNoOther(Site site) throws Exception {
        Rest rest = new Rest(site.server());
        rest.post("projects", "{\"name\": \"held\"}");
        rest.put("projects/held/quota", "{\"running\": 1, \"queued\": 1}");
        for (String place : List.of("", "projects/held/")) {
            rest.post(place + "tables/digits?file=digits.csv", "n\n" + "1\n".repeat(3000));
            rest.post(
                    place + "tasks",
                    "{name: digits, steps: {rows: {source: digits}, copy: {publish: rows, as: digits_copy}}}");
        }
        rest.post(
                "projects/held/tasks",
                "{name: endless, steps: {rows: {source: digits}, sum: {sql: 'SELECT sum(hash(a.n, b.n, c.n, d.n)) AS h FROM rows a, rows b, rows c, rows d', data: rows}, out: {publish: sum, as: never}}}");
        long endless = submit(rest, "held", "endless");
        try {
            long waiting = submit(rest, "held", "digits");
            assertThat(rest.refusal("POST", "projects/held/tasks/digits/runs"))
                    .contains("1 run waiting, which is its quota");
            rest.run("digits");
            assertThat(Json.read(rest.get("status"), Status.class).queue())
                    .extracting(Status.QueueEntry::run, entry -> entry.started() != null)
                    .contains(tuple(endless, true), tuple(waiting, false));
            rest.put("projects/held/quota", "{\"running\": 2, \"bytes\": 1}");
            assertThat(ended(rest, "held", waiting).run().message()).contains("its quota is");
        } finally {
            rest.post("projects/held/runs/" + endless + "/cancel");
        }
    }

    /** Makes a project with a table and a task of one name, and runs that. */
    private static long mineIn(Rest rest, String project, String name) throws Exception {
        rest.post("projects", Json.write(Map.of("name", project)));
        rest.post(
                "projects/" + project + "/tables/" + name + "?file=rows.csv&role=kind=target", "size,kind\n1,a\n2,b\n");
        rest.post(
                "projects/" + project + "/tasks",
                "{name: " + name + ", recipes: {tree: {algorithm: c45}}, steps: {rows: {source: " + name
                        + "}, model: {mine: tree, data: rows}}}");
        return ended(rest, project, submit(rest, project, name)).run().id();
    }

    private static long submit(Rest rest, String project, String task) throws Exception {
        return Json.read(rest.post("projects/" + project + "/tasks/" + task + "/runs"), RunInfo.class)
                .id();
    }

    private static RunDetails ended(Rest rest, String project, long run) throws Exception {
        Callable<RunDetails> details =
                () -> Json.read(rest.get("projects/" + project + "/runs/" + run), RunDetails.class);
        Product.eventually(
                "run " + run + " has ended", () -> details.call().run().state().hasEnded());
        return details.call();
    }
}
