package org.polymine.cli.home;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Table;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.json.Json;
import org.polymine.service.alert.AlertCondition;
import org.polymine.service.alert.AlertRuleDefinition;
import org.polymine.service.alert.AlertRuleInfo;
import org.polymine.service.catalog.Titles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Say what a home watches for. A failed run needs no rule to reach the inbox.")
public final class AlertRuleCommands {
    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    public AlertRuleCommands(Installation installation) {
        this.installation = installation;
    }

    @Command(description = "Add an alert rule, or set all of one anew.", sortOptions = false)
    void save(
            @Parameters(paramLabel = "NAME", description = "The rule.") String name,
            @Option(
                            names = "--on",
                            paramLabel = "KIND",
                            required = true,
                            description = "failure, figure, rows, drift or feed.")
                    AlertCondition.Kind kind,
            @Option(names = "--task", paramLabel = "NAME", description = "The task whose runs are checked.") @Nullable
                    String task,
            @Option(names = "--step", paramLabel = "NAME", description = "One of its steps.") @Nullable String step,
            @Option(names = "--figure", paramLabel = "NAME", description = "Such as auc.") @Nullable String figure,
            @Option(names = "--below", paramLabel = "X", description = "Alert where the figure is below this.")
                    @Nullable
                    Double below,
            @Option(
                            names = "--above",
                            paramLabel = "X",
                            description = "Alert where the figure, or an input's drift (default: 0.2), is above this.")
                    @Nullable
                    Double above,
            @Option(names = "--part", paramLabel = "NAME", description = "The part that should be empty.") @Nullable
                    String part,
            @Option(names = "--table", paramLabel = "NAME", description = "The table that should be empty, or be fed.")
                    @Nullable
                    String table,
            @Option(names = "--within", paramLabel = "TIME", description = "How soon a feed should come, such as 26h.")
                    @Nullable
                    String within,
            @Option(names = "--email", paramLabel = "ADDRESS", description = "Also mail it here.") @Nullable
                    List<String> emails,
            @Option(names = "--webhook", paramLabel = "URL", description = "Also post it here.") @Nullable
                    List<String> webhooks,
            @Option(names = "--description", paramLabel = "TEXT", defaultValue = "", description = "What it is for.")
                    String description)
            throws IOException {
        AlertRuleDefinition rule = new AlertRuleDefinition(
                name,
                description,
                new AlertCondition(kind, task, step, figure, below, above, part, table, within),
                requireNonNullElse(emails, List.of()),
                requireNonNullElse(webhooks, List.of()));
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            client.sendText("PUT", path(name), Json.write(rule));
            Terminal.say("Saved the alert rule " + name + ".");
        }
    }

    @Command(description = "List the alert rules.")
    void list(@Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            output.print(listing(client.list("alert-rules", AlertRuleInfo.class)));
        }
    }

    @Command(description = "Pause an alert rule, and close its open alert.")
    void pause(@Parameters(paramLabel = "NAME", description = "The rule.") String name) throws IOException {
        change("POST", name, "/pause", "Paused");
    }

    @Command(description = "Let a paused alert rule watch again.")
    void resume(@Parameters(paramLabel = "NAME", description = "The rule.") String name) throws IOException {
        change("POST", name, "/resume", "Resumed");
    }

    @Command(description = "Delete an alert rule. Its alerts stay.")
    void delete(@Parameters(paramLabel = "NAME", description = "The rule.") String name) throws IOException {
        change("DELETE", name, "", "Deleted");
    }

    private void change(String method, String name, String action, String done) throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            client.text(method, path(name) + action, null);
            Terminal.say(done + " the alert rule " + name + ".");
        }
    }

    private static Table listing(List<AlertRuleInfo> rules) {
        return new Listing<>(rules)
                .text("name", AlertRuleInfo::name)
                .text("on", rule -> rule.definition().when().kind().id())
                .text(
                        "settings",
                        rule -> rule.definition().when().settings().entrySet().stream()
                                .map(Object::toString)
                                .collect(joining(" ")))
                .text("sent_to", rule -> String.join(" ", rule.definition().addresses()))
                .text("paused", AlertRuleInfo::paused)
                .text("open_alert", AlertRuleInfo::openAlert)
                .table();
    }

    private static String path(String name) {
        return "alert-rules/" + HomeClient.escaped(Titles.checked("an alert rule", name));
    }
}
