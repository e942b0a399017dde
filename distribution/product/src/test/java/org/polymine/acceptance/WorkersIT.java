package org.polymine.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.engine.json.Json;
import org.polymine.service.run.RunDetails;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunState;

/** Plugins come and go in a running server, and what goes wrong in a worker stays there. */
class WorkersIT {
    /** Its parameter picks how it misbehaves; 7, the default, behaves. */
    private static final String MISCHIEF = """
            System.out.println("running with mark " + params.mark());
            while (params.mark() == 1) { context.progress(0.5); }
            while (params.mark() == 2) { Thread.onSpinWait(); }
            if (params.mark() == 3) { System.exit(3); }
            for (List<long[]> hoard = new ArrayList<>(); params.mark() == 4; ) { hoard.add(new long[1 << 20]); }
            if (params.mark() == 5) { throw new IllegalStateException("oops"); }
            """;

    @TempDir
    Path folder;

    private Product product;
    private Server server;

    @BeforeEach
    void serve() throws Exception {
        product = new Product(folder);
        server = product.serve("--workers", "1", "--worker-heap", "200m");
        post("tables/customers?file=customers.csv&role=left%3Dtarget", FileCommandsIT.CUSTOMERS);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private String post(String path, String body) throws Exception {
        HttpResponse<String> answer = server.call("POST", path, HttpRequest.BodyPublishers.ofString(body));
        assertThat(answer.statusCode()).as(answer.body()).isLessThan(300);
        return answer.body();
    }

    /** Queues a task that publishes its input, and runs the plugin beside that. */
    private long submit(int mark) throws Exception {
        post(
                "tasks",
                "{name: t, steps: {d: {source: customers}, p: {publish: d, as: copy}, m: {mine: moody, data: d, params: {mark: "
                        + mark + "}}}}");
        return Json.read(post("tasks/t/runs", ""), RunInfo.class).id();
    }

    private RunDetails details(long run) throws Exception {
        return Json.read(server.call("GET", "runs/" + run).body(), RunDetails.class);
    }

    private RunInfo awaitEnd(long run) throws Exception {
        Product.eventually(
                "run " + run + " has ended", () -> details(run).run().state().hasEnded());
        return details(run).run();
    }

    private void awaitMischief(long run) throws Exception {
        Product.eventually(
                "the plugin is running",
                () -> server.call("GET", "runs/" + run + "/log").body().contains("running with mark"));
    }

    @Test
    void aFaultOrACancelEndsOnlyItsOwnRunAndPublishesNothing() throws Exception {
        product.run("plugin", "install", new TestPlugin("moody").atRun(MISCHIEF).build(folder));
        assertThat(awaitEnd(submit(3)).message()).contains("exit status 3");
        assertThat(awaitEnd(submit(4)).message()).contains("Step 'm'", "200 MB of memory");
        assertThat(awaitEnd(submit(5)).message()).contains("The plugin moody failed", "oops");
        assertThat(product.run("runs", "log", "3").out()).contains("example.Method.run");

        long polite = submit(1);
        long deaf = submit(2);
        long waiting = submit(7);
        Product.eventually(
                "progress shows", () -> details(polite).steps().get(2).progress() == 0.5);
        assertThat(details(deaf).run().state()).isEqualTo(RunState.QUEUED);
        post("runs/" + waiting + "/cancel", "");
        assertThat(product.run("runs", "cancel", polite, "--format", "csv").column("state"))
                .containsExactly("cancelled");
        awaitMischief(deaf);
        post("runs/" + deaf + "/cancel", "");
        assertThat(awaitEnd(deaf).state()).isEqualTo(RunState.CANCELLED);
        assertThat(details(waiting).run())
                .extracting(RunInfo::state, RunInfo::started)
                .containsExactly(RunState.CANCELLED, null);
        assertThat(server.call("GET", "tables/copy").statusCode()).isEqualTo(404);

        long sound = submit(7);
        assertThat(awaitEnd(sound).state()).isEqualTo(RunState.SUCCEEDED);
        assertThat(server.call("GET", "tables/copy").body()).contains("\"version\":1");
        assertThat(server.call("POST", "runs/" + sound + "/cancel").body()).contains("has ended already");
        assertThat(product.home().resolve("results").toFile().list()).containsExactly(Long.toString(sound));
    }

    @Test
    void aCommandThatWaitsOnAQueuedRunEndsWithTheServer() throws Exception {
        product.run("plugin", "install", new TestPlugin("moody").atRun(MISCHIEF).build(folder));
        submit(1);
        Product.Running waiting = product.start("task", "run", "t");
        Product.eventually(
                "the run is queued", () -> Files.readString(waiting.err()).contains("is queued"));
        server.close();
        assertThat(waiting.await())
                .satisfies(ended -> assertThat(ended.err()).contains("stays queued"))
                .extracting(Product.Finished::status)
                .isEqualTo(1);
    }

    @Test
    void theQueueAndItsPinsOutliveACrashAndNoWorkerDoes() throws Exception {
        Path deploy = product.home().resolve("deploy");
        byte[] first =
                Files.readAllBytes(new TestPlugin("moody").atRun(MISCHIEF).build(folder));
        Files.write(deploy.resolve("moody.jar"), Arrays.copyOf(first, first.length / 2));
        Product.eventually(
                "the half-copied jar is refused",
                () -> server.errors().contains("moody.jar cannot be installed: it is not a jar"));
        Files.write(deploy.resolve("moody.jar"), first);
        Product.eventually(
                "the jar is installed",
                () -> server.call("GET", "plugins/moody").statusCode() == 200);

        long endless = submit(2);
        long queued = submit(7);
        awaitMischief(endless);
        product.run(
                "plugin",
                "install",
                new TestPlugin("moody")
                        .version("2.0.0")
                        .atRun("params = new Params(0);")
                        .build(folder));
        post("tables/customers?file=customers.csv&append=true", FileCommandsIT.CUSTOMERS);
        List<ProcessHandle> workers = server.workers();
        assertThat(workers).isNotEmpty();
        server.kill();
        // An ended process that nobody has reaped yet has no command line.
        Product.eventually(
                "the workers are gone",
                () -> workers.stream()
                        .allMatch(worker -> worker.info().commandLine().isEmpty()));
        assertThat(product.run("runs", "list", "--format", "csv").column("state"))
                .containsExactly("queued", "failed");

        server = product.serve();
        assertThat(details(endless).run().message()).contains("Polymine stopped");
        assertThat(awaitEnd(queued).state()).isEqualTo(RunState.SUCCEEDED);
        assertThat(server.call("GET", "runs/" + queued + "/results/m").body()).contains("\"rows\":12", "\"mark\":7");
        long upgraded = awaitEnd(submit(7)).id();
        assertThat(server.call("GET", "runs/" + upgraded + "/results/m").body()).contains("\"rows\":24", "\"mark\":0");
        assertThat(details(upgraded).methods())
                .extracting(RunDetails.PinnedMethod::version)
                .containsExactly("2.0.0");
    }
}
