package org.polymine.service.internal.alert;

import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.util.Date;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.polymine.api.RefusedException;
import org.polymine.service.alert.AlertSettings;
import org.polymine.service.internal.home.Descriptions;
import org.polymine.service.project.Projects;

/** Sends an alert as a plain-text mail. */
final class Mailer {
    private static final String TIME_LIMIT_MILLIS = "15000";
    private static final int MAX_ADDRESS = 254;
    private static final int MAX_SUBJECT = 200;

    private Mailer() {}

    static AlertSettings.MailServer server(AlertSettings settings) {
        return Optional.ofNullable(settings.mail())
                .orElseThrow(
                        () -> new RefusedException(
                                "There is no mail server to send through. An administrator can name one in the alert settings."));
    }

    /** One bare address: a name, a list or a group could carry more into a header than it seems to. */
    static InternetAddress address(String text) {
        try {
            if (text.length() <= MAX_ADDRESS && text.matches("[A-Za-z0-9._%+'=&/-]+@[A-Za-z0-9.-]+")) {
                return new InternetAddress(text, true);
            }
        } catch (AddressException malformed) {
            // Refused below.
        }
        throw new RefusedException(
                "'" + Descriptions.cut(text) + "' is not one plain e-mail address, such as team@example.com.");
    }

    static void send(AlertSettings.MailServer server, String password, String recipient, Message alert) {
        Thread thread = Thread.currentThread();
        ClassLoader callers = thread.getContextClassLoader();
        // Jakarta Mail finds its providers and content handlers through this.
        thread.setContextClassLoader(Mailer.class.getClassLoader());
        try {
            MimeMessage mail = compose(Session.getInstance(properties(server)), server.from(), recipient, alert);
            if (server.user().isEmpty()) {
                Transport.send(mail);
            } else {
                Transport.send(mail, server.user(), password);
            }
        } catch (MessagingException failure) {
            String said = failure.getMessage()
                    + (failure.getCause() == null
                            ? ""
                            : ": " + failure.getCause().getMessage());
            // A server may quote what it was sent.
            throw new RefusedException("The mail server " + server.host() + " did not take the message. "
                    + (password.isEmpty() ? said : said.replace(password, "…")).strip());
        } finally {
            thread.setContextClassLoader(callers);
        }
    }

    private static Properties properties(AlertSettings.MailServer server) {
        Properties properties = new Properties();
        String starttls = Boolean.toString(server.security() == AlertSettings.Security.STARTTLS);
        Map.of(
                        "host",
                        server.host(),
                        "port",
                        Integer.toString(server.port()),
                        "starttls.enable",
                        starttls,
                        "starttls.required",
                        starttls,
                        "ssl.enable",
                        Boolean.toString(server.security() == AlertSettings.Security.TLS),
                        "ssl.checkserveridentity",
                        "true",
                        "connectiontimeout",
                        TIME_LIMIT_MILLIS,
                        "timeout",
                        TIME_LIMIT_MILLIS,
                        "quitwait",
                        "false")
                .forEach((name, value) -> properties.setProperty("mail.smtp." + name, value));
        return properties;
    }

    private static MimeMessage compose(Session session, String sender, String recipient, Message alert)
            throws MessagingException {
        MimeMessage mail = new MimeMessage(session) {
            @Override
            protected void updateMessageID() throws MessagingException {
                setHeader("Message-ID", "<" + alert.id() + sender.substring(sender.indexOf('@')) + ">");
            }
        };
        mail.setFrom(address(sender));
        mail.setRecipient(MimeMessage.RecipientType.TO, address(recipient));
        mail.setSubject(subject(alert.title()), "UTF-8");
        mail.setSentDate(Date.from(alert.raised()));
        mail.setHeader("Auto-Submitted", "auto-generated");
        mail.setText(
                alert.title() + "\n\n" + alert.message() + "\n"
                        + (alert.project() == null || alert.project().equals(Projects.DEFAULT)
                                ? ""
                                : "\nProject: " + alert.project() + "\n")
                        + (alert.url() == null ? "" : "\n" + alert.url() + "\n"),
                "UTF-8");
        return mail;
    }

    /** One line, with nothing that a mail reader would decode. */
    private static String subject(String title) {
        String line = title.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ").replace("=?", "= ?");
        return "[Polymine] " + (line.length() > MAX_SUBJECT ? line.substring(0, MAX_SUBJECT) + "…" : line);
    }
}
