package org.polymine.service.alert;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How alerts leave the home. It is stored as JSON.
 *
 * @param mail null where no mail can be sent
 * @param allowedWebhooks the addresses that rules may call; one that ends in a slash allows all below it
 * @param consoleUrl where people reach the console, for links in messages; may be empty
 */
public record AlertSettings(@Nullable MailServer mail, List<String> allowedWebhooks, String consoleUrl) {
    public AlertSettings {
        allowedWebhooks = AlertRuleDefinition.tidy(allowedWebhooks);
        consoleUrl = requireNonNullElse(consoleUrl, "").strip();
    }

    /** An SMTP server. A port of 0 is the usual one for its security. */
    public record MailServer(String host, int port, Security security, String user, boolean hasPassword, String from) {
        public MailServer {
            host = requireNonNullElse(host, "").strip();
            security = requireNonNullElse(security, Security.STARTTLS);
            port = port == 0 ? security.usualPort : port;
            user = requireNonNullElse(user, "").strip();
            from = requireNonNullElse(from, "").strip();
        }
    }

    public enum Security {
        STARTTLS(587),
        TLS(465),
        NONE(25);

        private final int usualPort;

        Security(int usualPort) {
            this.usualPort = usualPort;
        }
    }
}
