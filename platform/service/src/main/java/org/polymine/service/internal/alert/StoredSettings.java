package org.polymine.service.internal.alert;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.engine.json.Json;
import org.polymine.engine.table.Cells;
import org.polymine.metadata.Metadata;
import org.polymine.service.alert.AlertSettings;
import org.polymine.service.internal.connection.Vault;

/** The settings with the mail server's encrypted password, as they are stored. */
record StoredSettings(AlertSettings settings, @Nullable String sealedPassword) {
    private static final int MAX_CHARACTERS = 30_000;

    StoredSettings {
        settings = requireNonNullElse(settings, new AlertSettings(null, List.of(), ""));
    }

    static StoredSettings of(Metadata metadata) {
        return Json.read(metadata.deliveries().settings(), StoredSettings.class);
    }

    void save(Metadata metadata) {
        String json = Json.write(this);
        if (json.length() > MAX_CHARACTERS) {
            throw new RefusedException(
                    "The settings can have at most " + Cells.count(MAX_CHARACTERS, "character") + " in all.");
        }
        metadata.deliveries().saveSettings(json);
    }

    /** Checks other settings, to take the place of these. A null password keeps the stored one. */
    StoredSettings changedTo(AlertSettings given, @Nullable String password, Vault vault) {
        given.allowedWebhooks().forEach(AllowedWebhooks::checkEntry);
        if (!given.consoleUrl().isEmpty()) {
            AllowedWebhooks.checkEntry(given.consoleUrl());
        }
        AlertSettings.MailServer mail = given.mail();
        if (mail == null) {
            return new StoredSettings(given, null);
        }
        check(mail);
        String sealed = null;
        if (!mail.user().isEmpty()) {
            sealed = password == null ? keptFor(mail) : password.isEmpty() ? null : vault.seal(password, purpose(mail));
            if (sealed == null) {
                throw new RefusedException(
                        "Enter the password of the mail server's user. It is needed again whenever the host, port or user changes.");
            }
        } else if (password != null && !password.isEmpty()) {
            throw new RefusedException("Name the mail server's user whose password this is.");
        }
        return new StoredSettings(
                new AlertSettings(
                        new AlertSettings.MailServer(
                                mail.host(), mail.port(), mail.security(), mail.user(), sealed != null, mail.from()),
                        given.allowedWebhooks(),
                        given.consoleUrl()),
                sealed);
    }

    private static void check(AlertSettings.MailServer mail) {
        if (!mail.host().matches("[A-Za-z0-9._-]{1,253}|[0-9A-Fa-f:]*:[0-9A-Fa-f]*:[0-9A-Fa-f.]*")
                || mail.port() < 1
                || mail.port() > 65_535) {
            throw new RefusedException(
                    "The mail server needs a host such as smtp.example.com, and a port from 1 to 65535.");
        } else if (mail.security() == AlertSettings.Security.NONE
                && !mail.user().isEmpty()) {
            throw new RefusedException(
                    "A password is never sent unencrypted. Choose STARTTLS or TLS, or leave the user empty.");
        }
        Mailer.address(mail.from());
    }

    private @Nullable String keptFor(AlertSettings.MailServer mail) {
        AlertSettings.MailServer before = settings.mail();
        return before != null && purpose(before).equals(purpose(mail)) ? sealedPassword : null;
    }

    /** Empty where there is no user. */
    String password(Vault vault) {
        return sealedPassword == null
                ? ""
                : vault.open(sealedPassword, purpose(Mailer.server(settings)))
                        .orElseThrow(
                                () -> new RefusedException(
                                        "The mail server's password cannot be decrypted, since the home's secret.key is gone or is another. Enter it again."));
    }

    /** So that a stored password cannot be pointed at another server. */
    private static String purpose(AlertSettings.MailServer mail) {
        return "smtp " + mail.host() + " " + mail.port() + " " + mail.user();
    }
}
