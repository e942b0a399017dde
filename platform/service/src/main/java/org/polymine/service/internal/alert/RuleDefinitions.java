package org.polymine.service.internal.alert;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.engine.json.Json;
import org.polymine.engine.table.Cells;
import org.polymine.engine.task.Names;
import org.polymine.engine.task.Step;
import org.polymine.engine.task.TaskReader;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.task.TaskRevision;
import org.polymine.service.account.Caller;
import org.polymine.service.alert.AlertCondition;
import org.polymine.service.alert.AlertRuleDefinition;
import org.polymine.service.alert.AlertSettings;
import org.polymine.service.catalog.Titles;
import org.polymine.service.internal.home.Descriptions;
import org.polymine.service.internal.schedule.Span;
import org.polymine.service.internal.table.StoredTables;
import org.polymine.service.internal.task.TaskService;

/** Checks and stores what users write of an alert rule, within a transaction. */
public record RuleDefinitions(Metadata metadata, Instant now) {
    private static final int MOST_ADDRESSES = 20;
    private static final int MAX_CHARACTERS = 200;

    public Rule save(AlertRuleDefinition given, Caller caller) {
        Optional<Rule> old = metadata.alertRules().find(given.name()).map(Rule::new);
        AlertRuleDefinition definition = given.named(
                old.map(rule -> rule.saved().name()).orElseGet(() -> Titles.checked("an alert rule", given.name())));
        check(definition.when());
        checkAddresses(definition);
        old.filter(rule -> !rule.when().equals(definition.when()))
                .ifPresent(rule -> new Inbox(metadata, now).close(rule.condition()));
        return new Rule(metadata.alertRules()
                .save(
                        definition.name(),
                        Descriptions.checked(definition.description()),
                        Json.write(definition),
                        caller.name()));
    }

    private void checkAddresses(AlertRuleDefinition definition) {
        if (definition.addresses().size() > MOST_ADDRESSES) {
            throw new RefusedException("A rule can have at most " + MOST_ADDRESSES + " addresses.");
        }
        AlertSettings settings = StoredSettings.of(metadata).settings();
        definition.emails().forEach(Mailer::address);
        if (!definition.emails().isEmpty()) {
            Mailer.server(settings);
        }
        definition.webhooks().forEach(new AllowedWebhooks(settings.allowedWebhooks())::checked);
    }

    private void check(@Nullable AlertCondition when) {
        if (when == null || when.kind() == null) {
            throw new RefusedException(
                    "Say what the rule watches for. The kinds are failure, figure, rows, drift and feed.");
        }
        switch (when.kind()) {
            case FAILURE -> takes(when, Set.of(), Set.of("task"));
            case FIGURE -> {
                takes(when, Set.of("task", "figure"), Set.of("step", "below", "above"));
                checkBounds(when.below(), when.above());
            }
            case ROWS -> {
                if (when.table() == null) {
                    takes(when, Set.of("task", "step"), Set.of("part"));
                } else {
                    takes(when, Set.of("table"), Set.of());
                }
            }
            case DRIFT -> {
                takes(when, Set.of("task"), Set.of("step", "above"));
                if (!(requireNonNullElse(when.above(), AlertCondition.USUAL_DRIFT_BOUND) > 0)) {
                    throw new RefusedException("The bound on drift must be above 0. The usual one is 0.2.");
                }
            }
            case FEED -> {
                takes(when, Set.of("table", "within"), Set.of());
                Span.parse("The time within which a version should come", requireNonNull(when.within()));
            }
        }
        Optional.ofNullable(when.table()).ifPresent(table -> StoredTables.find(metadata, Names.table(table)));
        Optional.ofNullable(when.task()).ifPresent(task -> checkSteps(when, TaskService.latest(metadata, task)));
    }

    /** A setting that would be ignored is refused, so that nobody relies on it. */
    private static void takes(AlertCondition when, Set<String> needed, Set<String> optional) {
        String rule = "A rule of the kind " + when.kind().id();
        Map<String, Object> given = when.settings();
        needed.stream()
                .sorted()
                .filter(setting -> !given.containsKey(setting))
                .findFirst()
                .ifPresent(setting -> {
                    throw new RefusedException(rule + " needs '" + setting + "'.");
                });
        given.forEach((setting, value) -> {
            if (!needed.contains(setting) && !optional.contains(setting)) {
                throw new RefusedException(rule + " takes no '" + setting + "' here.");
            } else if (value.toString().isBlank() || value.toString().length() > MAX_CHARACTERS) {
                throw new RefusedException("'" + setting + "' must have from 1 to " + MAX_CHARACTERS + " characters.");
            }
        });
    }

    private static void checkBounds(@Nullable Double below, @Nullable Double above) {
        if ((below == null && above == null)
                || (below != null && !Double.isFinite(below))
                || (above != null && !Double.isFinite(above))) {
            throw new RefusedException(
                    "Give a number that the figure must not fall below, or one that it must not rise above.");
        } else if (below != null && above != null && below > above) {
            throw new RefusedException("Every number is below " + Cells.number(below) + " or above "
                    + Cells.number(above) + ". Swap the bounds.");
        }
    }

    private static void checkSteps(AlertCondition when, TaskRevision task) {
        boolean drift = when.kind() == AlertCondition.Kind.DRIFT;
        List<String> steps = TaskReader.read(task.document()).steps().stream()
                .filter(step -> drift ? step instanceof Step.Apply : step.hasResult())
                .map(Step::name)
                .toList();
        String lack = "The task '" + task.task() + "' has no " + (drift ? "apply step" : "step with a result");
        if (steps.isEmpty() && when.kind() != AlertCondition.Kind.FAILURE) {
            throw new RefusedException(lack + (drift ? "." : ". To watch what it publishes, name the table."));
        } else if (when.step() != null && !steps.contains(when.step())) {
            throw new RefusedException(
                    lack + " called '" + when.step() + "'. It has " + String.join(", ", steps) + ".");
        }
    }
}
