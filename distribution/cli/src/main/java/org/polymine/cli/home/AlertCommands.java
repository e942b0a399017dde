package org.polymine.cli.home;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.json.Json;
import org.polymine.engine.table.Cells;
import org.polymine.service.alert.AlertInfo;
import org.polymine.service.alert.AlertSettings;
import org.polymine.service.alert.Alerts;
import org.polymine.service.alert.DeliveryInfo;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Read a home's alerts, and say where they may be sent.")
public final class AlertCommands {
    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    public AlertCommands(Installation installation) {
        this.installation = installation;
    }

    @Command(description = "List the alerts, newest first.")
    void list(
            @Option(
                            names = "--show",
                            paramLabel = "WHICH",
                            defaultValue = "all",
                            description = "all (the default), unread or open.")
                    Alerts.Filter filter,
            @Option(names = "--limit", paramLabel = "N", defaultValue = "100", description = "How many (default: 100).")
                    int limit,
            @Mixin Output output)
            throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            output.print(
                    new Listing<>(client.first("alerts?show=" + ScheduleCommands.word(filter), AlertInfo.class, limit))
                            .number("id", alert -> (double) alert.id())
                            .text("raised", AlertInfo::raised)
                            .text("kind", alert -> alert.kind().id())
                            .text("state", alert -> alert.closed() == null ? "open" : "closed")
                            .text("unread", AlertInfo::unread)
                            .number("occurrences", AlertInfo::occurrences)
                            .text("title", AlertInfo::title)
                            .table());
        }
    }

    @Command(description = "Print an alert and how its deliveries stand, and mark it as read.")
    void show(@Parameters(paramLabel = "ID", description = "The alert's number.") long id) throws IOException {
        AlertInfo alert = post(id, "read");
        Terminal.println(alert.title());
        for (String line : alert.message().lines().toList()) {
            Terminal.println(line);
        }
        for (DeliveryInfo delivery : alert.deliveries()) {
            Terminal.println(("To " + delivery.target() + ": " + ScheduleCommands.word(delivery.state()) + " after "
                            + Cells.count(delivery.attempts(), "attempt") + ". " + delivery.note())
                    .strip());
        }
    }

    @Command(description = "Record that you have taken an alert on.")
    void acknowledge(@Parameters(paramLabel = "ID", description = "The alert's number.") long id) throws IOException {
        Terminal.say(
                "Alert " + id + " is acknowledged by " + post(id, "acknowledge").acknowledgedBy() + ".");
    }

    @Command(description = "Have the server try again to send what an alert has not sent.")
    void resend(@Parameters(paramLabel = "ID", description = "The alert's number.") long id) throws IOException {
        long pending = post(id, "resend").deliveries().stream()
                .filter(delivery -> delivery.state() == DeliveryInfo.State.PENDING)
                .count();
        Terminal.say("The home's server will try " + Cells.count(pending, "message") + " again.");
    }

    @Command(name = "read-all", description = "Mark all alerts as read.")
    void readAll() throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            client.text("POST", "alerts/read", null);
            Terminal.say("All alerts are marked as read.");
        }
    }

    @Command(description = "Print the mail server and the allowed webhooks, after any changes.", sortOptions = false)
    void settings(@Mixin AlertSettingsOptions options, @Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            AlertSettings settings = client.get("alerts/settings", AlertSettings.class);
            if (options.changeAnything()) {
                settings = Json.read(
                        client.sendText("PUT", "alerts/settings", Json.write(options.body(settings))),
                        AlertSettings.class);
            }
            List<Map.Entry<String, String>> lines = new ArrayList<>();
            AlertSettings.MailServer mail = settings.mail();
            lines.add(Map.entry(
                    "mail",
                    mail == null
                            ? "none"
                            : mail.host() + ":" + mail.port() + " " + ScheduleCommands.word(mail.security())));
            if (mail != null) {
                lines.addAll(List.of(Map.entry("from", mail.from()), Map.entry("user", mail.user())));
            }
            settings.allowedWebhooks().forEach(address -> lines.add(Map.entry("allowed_webhook", address)));
            lines.add(Map.entry("console_url", settings.consoleUrl()));
            output.print(new Listing<>(lines)
                    .text("name", Map.Entry::getKey)
                    .text("value", Map.Entry::getValue)
                    .table());
        }
    }

    @Command(description = "Send a trial message now.")
    void trial(
            @Parameters(paramLabel = "TARGET", description = "An e-mail address, or an allowed webhook.") String target)
            throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            client.sendText("POST", "alerts/trial", Json.write(Map.of("target", target)));
            Terminal.say("Sent a trial message to " + target + ".");
        }
    }

    private AlertInfo post(long id, String action) throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            return client.post("alerts/" + id + "/" + action, null, AlertInfo.class);
        }
    }
}
