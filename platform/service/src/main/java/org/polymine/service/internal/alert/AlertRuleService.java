package org.polymine.service.internal.alert;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.engine.task.Step;
import org.polymine.engine.task.TaskReader;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.alert.SavedAlert;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.run.RunFilter;
import org.polymine.metadata.run.StepResult;
import org.polymine.service.NotFoundException;
import org.polymine.service.Polymine;
import org.polymine.service.account.Caller;
import org.polymine.service.alert.AlertCondition;
import org.polymine.service.alert.AlertRuleDefinition;
import org.polymine.service.alert.AlertRuleInfo;
import org.polymine.service.alert.AlertRules;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.result.OpenedResult;
import org.polymine.service.internal.task.TaskService;

/** {@link AlertRules} in a home's metadata. */
public final class AlertRuleService implements AlertRules {
    private static final int RUNS_SEARCHED = 10;

    private final Storage storage;
    private final Clock clock;

    public AlertRuleService(Storage storage, Clock clock) {
        this.storage = storage;
        this.clock = clock;
    }

    @Override
    public List<AlertRuleInfo> list(Caller caller, @Nullable String task) {
        return storage.metadata()
                .call(metadata -> Rule.all(metadata).stream()
                        .filter(rule -> task == null || rule.names(task))
                        .map(rule -> describe(metadata, rule))
                        .toList());
    }

    @Override
    public AlertRuleInfo get(Caller caller, String name) {
        return storage.metadata().call(metadata -> describe(metadata, find(metadata, name)));
    }

    @Override
    public AlertRuleInfo create(Caller caller, AlertRuleDefinition definition) {
        change(inbox -> {
            if (inbox.metadata().alertRules().find(definition.name()).isPresent()) {
                throw new RefusedException(
                        "There is an alert rule called '" + definition.name() + "' already. Choose another name.");
            }
            new RuleDefinitions(inbox.metadata(), inbox.now()).save(definition, caller);
        });
        return get(caller, definition.name());
    }

    @Override
    public AlertRuleInfo save(Caller caller, AlertRuleDefinition definition) {
        change(inbox -> new RuleDefinitions(inbox.metadata(), inbox.now()).save(definition, caller));
        return get(caller, definition.name());
    }

    @Override
    public AlertRuleInfo setPaused(Caller caller, String name, boolean paused) {
        change(inbox -> {
            Rule rule = find(inbox.metadata(), name);
            inbox.metadata().alertRules().setPaused(rule.saved(), paused);
            if (paused) {
                inbox.close(rule.condition());
            }
        });
        return get(caller, name);
    }

    @Override
    public void delete(Caller caller, String name) {
        change(inbox -> inbox.delete(find(inbox.metadata(), name)));
    }

    @Override
    public List<Watchable> watchable(Caller caller, String task) {
        String document = storage.metadata()
                .call(metadata -> TaskService.latest(metadata, task))
                .document();
        Optional<Run> last = storage
                .metadata()
                .call(metadata -> metadata.runs()
                        .page(
                                new RunFilter(task, Set.of(Run.State.SUCCEEDED), null, null, null, null),
                                0,
                                RUNS_SEARCHED))
                .stream()
                .filter(run -> !run.resultsDeleted() && run.terms().upTo() == null)
                .findFirst();
        List<StepResult> results = last.map(run ->
                        storage.metadata().call(metadata -> metadata.results().of(run.number())))
                .orElse(List.of());
        return TaskReader.read(document).steps().stream()
                .filter(Step::hasResult)
                .map(step -> results.stream()
                        .filter(result -> result.step().equals(step.name()))
                        .findFirst()
                        .map(result -> new Watchable(
                                step.name(),
                                step.kind(),
                                List.copyOf(new RunChecks(storage, last.orElseThrow())
                                        .figuresOf(result)
                                        .keySet()),
                                OpenedResult.read(storage.folders(), result).partNames()))
                        .orElseGet(() -> new Watchable(step.name(), step.kind(), List.of(), List.of())))
                .toList();
    }

    private void change(Consumer<Inbox> work) {
        storage.metadata().run(metadata -> work.accept(new Inbox(metadata, clock.instant())));
        storage.changes().announce(Polymine.Topic.ALERTS);
    }

    private static Rule find(Metadata metadata, String name) {
        return new Rule(metadata.alertRules()
                .find(name)
                .orElseThrow(() -> new NotFoundException("There is no alert rule '" + name + "'.")));
    }

    private static AlertRuleInfo describe(Metadata metadata, Rule rule) {
        String task = rule.when().task();
        String condition = rule.when().kind() == AlertCondition.Kind.FAILURE && task != null
                ? Inbox.failureOf(task)
                : rule.condition();
        return new AlertRuleInfo(
                rule.definition(),
                rule.saved().paused(),
                metadata.alerts().open(condition).map(SavedAlert::id).orElse(null),
                rule.saved().owner(),
                rule.saved().created());
    }
}
