package org.polymine.cli.home;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.cli.terminal.Terminal;
import org.polymine.service.alert.AlertSettings;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** Changes to the alert settings. What is not named stays. */
final class AlertSettingsOptions {
    @ArgGroup(exclusive = false, heading = "A mail server, in place of any other:%n")
    @Nullable
    Mail mail;

    @Option(names = "--no-mail", description = "Forget the mail server.")
    boolean noMail;

    @Option(
            names = "--allow-webhook",
            paramLabel = "URL",
            description = "Allow an address; one that ends in / allows all below it.")
    List<String> allowed = new ArrayList<>();

    @Option(names = "--forbid-webhook", paramLabel = "URL", description = "Take an address off the list.")
    List<String> forbidden = new ArrayList<>();

    @Option(
            names = "--console-url",
            paramLabel = "URL",
            description = "Where people reach the console, for links in messages.")
    @Nullable
    String consoleUrl;

    static final class Mail {
        @Option(names = "--mail-host", paramLabel = "HOST", required = true, description = "The SMTP server.")
        String host = "";

        @Option(names = "--mail-from", paramLabel = "ADDRESS", required = true, description = "The sender.")
        String from = "";

        @Option(names = "--mail-security", paramLabel = "WAY", description = "starttls (the default), tls or none.")
        AlertSettings.Security security = AlertSettings.Security.STARTTLS;

        @Option(names = "--mail-port", paramLabel = "PORT", description = "Default: 587, 465 or 25, by the security.")
        int port;

        @Option(
                names = "--mail-user",
                paramLabel = "NAME",
                description = "Sign in, with a password from the terminal or standard input.")
        String user = "";
    }

    boolean changeAnything() {
        return mail != null || noMail || consoleUrl != null || !allowed.isEmpty() || !forbidden.isEmpty();
    }

    /** For {@code PUT alerts/settings}. */
    Map<String, Object> body(AlertSettings stored) throws IOException {
        forbidden.stream()
                .filter(address -> !stored.allowedWebhooks().contains(address))
                .findFirst()
                .ifPresent(address -> {
                    throw new RefusedException(
                            address + " is not on the list of allowed webhooks. Give it as the list spells it.");
                });
        Map<String, Object> body = new HashMap<>();
        body.put("consoleUrl", requireNonNullElse(consoleUrl, stored.consoleUrl()));
        body.put(
                "allowedWebhooks",
                Stream.concat(stored.allowedWebhooks().stream(), allowed.stream())
                        .filter(address -> !forbidden.contains(address))
                        .toList());
        if (mail != null) {
            body.put(
                    "mail",
                    new AlertSettings.MailServer(mail.host, mail.port, mail.security, mail.user, false, mail.from));
            if (!mail.user.isEmpty()) {
                body.put("password", Terminal.readSecret("Password: "));
            }
        } else if (!noMail && stored.mail() != null) {
            body.put("mail", stored.mail());
        }
        return body;
    }
}
