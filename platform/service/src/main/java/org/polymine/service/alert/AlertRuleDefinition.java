package org.polymine.service.alert;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An alert rule as users write it. It is stored as JSON. Its alerts reach the inbox, and also these addresses. */
public record AlertRuleDefinition(
        String name, String description, AlertCondition when, List<String> emails, List<String> webhooks) {
    public AlertRuleDefinition {
        name = requireNonNullElse(name, "").strip();
        description = requireNonNullElse(description, "");
        emails = tidy(emails);
        webhooks = tidy(webhooks);
    }

    static List<String> tidy(@Nullable List<String> addresses) {
        return Stream.ofNullable(addresses)
                .flatMap(List::stream)
                .filter(address -> address != null && !address.isBlank())
                .map(String::strip)
                .distinct()
                .toList();
    }

    public List<String> addresses() {
        return Stream.concat(emails.stream(), webhooks.stream()).toList();
    }

    public AlertRuleDefinition named(String otherName) {
        return new AlertRuleDefinition(otherName, description, when, emails, webhooks);
    }
}
