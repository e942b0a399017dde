package org.polymine.service.internal.alert;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.polymine.service.alert.AlertInfo;
import org.polymine.service.project.Projects;

/**
 * An alert as it leaves the home. It is the JSON that a webhook gets.
 *
 * @param id the same at every attempt to reach one address
 * @param alert its number in the inbox; null in a trial
 * @param url its page in the console, where the console's address is set
 */
record Message(
        String id,
        @Nullable Long alert,
        String kind,
        String title,
        String message,
        @Nullable String project,
        @Nullable String rule,
        @Nullable String task,
        @Nullable String table,
        @Nullable Long run,
        Instant raised,
        @Nullable String url) {
    static Message of(AlertInfo alert, String project, String id, String consoleUrl) {
        return new Message(
                id,
                alert.id(),
                alert.kind().id(),
                alert.title(),
                alert.message(),
                project,
                alert.rule(),
                alert.task(),
                alert.table(),
                alert.run(),
                alert.raised(),
                consoleUrl.isEmpty()
                        ? null
                        : consoleUrl.replaceFirst("/$", "") + "/alerts/" + alert.id()
                                + (project.equals(Projects.DEFAULT) ? "" : "?project=" + project));
    }

    static Message trial(Instant now) {
        return new Message(
                UUID.randomUUID().toString(),
                null,
                "trial",
                "A trial message",
                "Polymine's alerts can reach this address.",
                null,
                null,
                null,
                null,
                null,
                now,
                null);
    }
}
