package org.polymine.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.polymine.engine.json.Json;
import org.polymine.service.comparison.Comparison;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.service.run.RunDetails;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunState;

/** A server's REST API, for the requests that tests make again and again. Each must succeed, unless it is a refusal. */
public record Rest(Api server) {
    private record Problem(String detail) {}

    public String post(String path, String body) throws Exception {
        return succeeded(server.call("POST", path, HttpRequest.BodyPublishers.ofString(body)));
    }

    public String post(String path) throws Exception {
        return post(path, "");
    }

    public String put(String path, String body) throws Exception {
        return succeeded(server.call("PUT", path, HttpRequest.BodyPublishers.ofString(body)));
    }

    public String refusalOfPost(String path, String body) throws Exception {
        return refused(server.call("POST", path, HttpRequest.BodyPublishers.ofString(body)));
    }

    /** Runs a task that must fail, and returns why. */
    public String failure(String task) throws Exception {
        RunInfo run = awaitEnd(submit(task));
        assertThat(run.state()).isEqualTo(RunState.FAILED);
        return run.message();
    }

    /** Replays a run, and returns what came out otherwise. */
    public List<String> replay(long run) throws Exception {
        long replay = awaitEnd(Json.read(post("runs/" + run + "/replay"), RunInfo.class)
                        .id())
                .id();
        return Json.read(get("runs/" + run + "/compare/" + replay), Comparison.class)
                .changes();
    }

    public String get(String path) throws Exception {
        return succeeded(server.call("GET", path));
    }

    public void delete(String path) throws Exception {
        succeeded(server.call("DELETE", path));
    }

    private static String succeeded(HttpResponse<String> answer) {
        assertThat(answer.statusCode()).as(answer.body()).isLessThan(300);
        return answer.body();
    }

    public String refusal(String method, String path) throws Exception {
        return refused(server.call(method, path));
    }

    private static String refused(HttpResponse<String> answer) {
        assertThat(answer.statusCode()).as(answer.body()).isBetween(400, 404);
        return Json.read(answer.body(), Problem.class).detail();
    }

    public PluginInfo install(Path jar) throws Exception {
        return Json.read(succeeded(upload(jar, false)), PluginInfo.class);
    }

    public PluginInfo upgrade(Path jar) throws Exception {
        return Json.read(succeeded(upload(jar, true)), PluginInfo.class);
    }

    public String refusalOf(Path jar) throws Exception {
        return refused(upload(jar, false));
    }

    private HttpResponse<String> upload(Path jar, boolean promote) throws Exception {
        return server.call(
                "POST",
                "plugins?promote=" + promote + "&file=" + jar.getFileName(),
                HttpRequest.BodyPublishers.ofFile(jar));
    }

    /** Such as "2.0.0 candidate" or "1.0.0 default disabled", newest first. */
    public List<String> versions(String id) throws Exception {
        return Json.readList(get("plugins?all=true"), PluginInfo.class).stream()
                .filter(plugin -> plugin.descriptor().id().equals(id))
                .map(plugin -> plugin.version() + " " + plugin.standing().id() + (plugin.enabled() ? "" : " disabled"))
                .toList();
    }

    /** Saves a task of these steps, in YAML's flow style. */
    public void saveTask(String name, String steps) throws Exception {
        post("tasks", "{name: " + name + ", steps: {" + steps + "}}");
    }

    public long submit(String task) throws Exception {
        return Json.read(post("tasks/" + task + "/runs"), RunInfo.class).id();
    }

    public RunDetails details(long run) throws Exception {
        return Json.read(get("runs/" + run), RunDetails.class);
    }

    public RunInfo awaitEnd(long run) throws Exception {
        Product.eventually(
                "run " + run + " has ended", () -> details(run).run().state().hasEnded());
        return details(run).run();
    }

    /** Runs a task to its success. */
    public long run(String task) throws Exception {
        RunInfo run = awaitEnd(submit(task));
        assertThat(run.state()).as(run.message()).isEqualTo(RunState.SUCCEEDED);
        return run.id();
    }

    public void awaitLog(long run, String text) throws Exception {
        Product.eventually(
                "run " + run + " has logged " + text,
                () -> get("runs/" + run + "/log").contains(text));
    }

    /** Rules as they are stored, from a download in which none is known. */
    public static String withoutKnown(String csv) {
        assertThat(csv.lines()).first().asString().endsWith(",known");
        return csv.replaceAll("(?m),(known|no)$", "");
    }
}
