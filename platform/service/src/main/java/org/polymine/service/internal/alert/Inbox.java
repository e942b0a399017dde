package org.polymine.service.internal.alert;

import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.engine.json.Json;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.alert.Delivery;
import org.polymine.metadata.alert.SavedAlert;
import org.polymine.service.NotFoundException;
import org.polymine.service.alert.AlertCondition;
import org.polymine.service.alert.AlertInfo;
import org.polymine.service.alert.DeliveryInfo;
import org.polymine.service.internal.home.Descriptions;

/** Raises and closes alerts within a transaction, so that an alert, its deliveries and the memory of it stand or fall together. */
public record Inbox(Metadata metadata, Instant now) {
    /** What an alert says. It is stored as JSON. */
    private record Content(
            AlertCondition.Kind kind,
            String title,
            String message,
            @Nullable String rule,
            @Nullable String task,
            @Nullable String table,
            @Nullable Long run) {}

    /** One alert, however many rules there are for the task's failures; they only add addresses. */
    public void raiseFailure(String task, Finding finding) {
        raise(
                failureOf(task),
                finding,
                new Content(
                        AlertCondition.Kind.FAILURE,
                        finding.title(),
                        Descriptions.cut(finding.message()),
                        null,
                        task,
                        null,
                        finding.run()),
                Rule.active(metadata).stream()
                        .filter(rule -> rule.when().kind() == AlertCondition.Kind.FAILURE
                                && (rule.when().task() == null || rule.names(task)))
                        .toList());
    }

    boolean clearFailure(String task) {
        return close(failureOf(task));
    }

    static String failureOf(String task) {
        return "failure:" + task.toLowerCase(Locale.ROOT);
    }

    /** Returns whether anything changed. A rule that has been edited since it was checked is left to its next check. */
    boolean report(Rule rule, Optional<Finding> found) {
        Optional<Rule> current = metadata.alertRules()
                .find(rule.saved().name())
                .map(Rule::new)
                .filter(same -> !same.saved().paused()
                        && same.condition().equals(rule.condition())
                        && same.when().equals(rule.when()));
        if (current.isEmpty()) {
            return false;
        } else if (found.isEmpty()) {
            return close(rule.condition());
        }
        Finding finding = found.get().cases()
                ? Cases.after(
                        found.get(),
                        metadata.alerts()
                                .open(rule.condition())
                                .map(Inbox::marksOf)
                                .orElse(Set.of()))
                : found.get();
        AlertCondition when = rule.when();
        return raise(
                rule.condition(),
                finding,
                new Content(
                        when.kind(),
                        finding.title(),
                        Descriptions.cut(finding.message()),
                        rule.saved().name(),
                        when.task(),
                        when.table(),
                        finding.run()),
                List.of(current.get()));
    }

    private boolean raise(String condition, Finding finding, Content content, List<Rule> rules) {
        Optional<SavedAlert> same =
                metadata.alerts().open(condition).filter(open -> marksOf(open).containsAll(finding.marks()));
        if (same.isPresent()) {
            // A table is looked at again and again, which is no new occurrence.
            boolean counts = content.table() == null;
            if (counts) {
                metadata.alerts().repeat(same.get(), finding.run());
            }
            return counts;
        }
        close(condition);
        SavedAlert alert =
                metadata.alerts().add(condition, Json.write(finding.marks()), Json.write(content), finding.run(), now);
        address(alert, DeliveryInfo.Channel.EMAIL, rules.stream().flatMap(rule -> rule.definition().emails().stream()));
        address(
                alert,
                DeliveryInfo.Channel.WEBHOOK,
                rules.stream().flatMap(rule -> rule.definition().webhooks().stream()));
        return true;
    }

    private static Set<String> marksOf(SavedAlert alert) {
        return new LinkedHashSet<>(Json.readList(alert.marks(), String.class));
    }

    private void address(SavedAlert alert, DeliveryInfo.Channel channel, Stream<String> targets) {
        targets.distinct().forEach(target -> metadata.deliveries().add(alert, channel.name(), target));
    }

    boolean close(String condition) {
        Optional<SavedAlert> open = metadata.alerts().open(condition);
        open.ifPresent(alert -> metadata.alerts().close(alert, now));
        return open.isPresent();
    }

    void delete(Rule rule) {
        close(rule.condition());
        metadata.alertRules().delete(rule.saved());
    }

    /** Deletes a task's rules, and closes its alerts. */
    public void forgetTask(String task) {
        Rule.all(metadata).stream().filter(rule -> rule.names(task)).forEach(this::delete);
        clearFailure(task);
    }

    SavedAlert find(long id) {
        return metadata.alerts().find(id).orElseThrow(() -> new NotFoundException("There is no alert " + id + "."));
    }

    AlertInfo describe(SavedAlert alert) {
        Content content = Json.read(alert.content(), Content.class);
        return new AlertInfo(
                alert.id(),
                content.kind(),
                content.title(),
                content.message(),
                content.rule(),
                content.task(),
                content.table(),
                content.run(),
                alert.raised(),
                alert.occurrences(),
                alert.lastRun(),
                alert.closed(),
                alert.unread(),
                alert.acknowledgedBy(),
                metadata.deliveries().of(alert).stream()
                        .map(delivery -> new DeliveryInfo(
                                DeliveryInfo.Channel.valueOf(delivery.channel()),
                                delivery.target(),
                                DeliveryInfo.State.valueOf(delivery.state().name()),
                                delivery.attempts(),
                                delivery.state() == Delivery.State.PENDING ? delivery.nextTry() : null,
                                delivery.note()))
                        .toList());
    }
}
