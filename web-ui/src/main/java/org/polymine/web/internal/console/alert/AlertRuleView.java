package org.polymine.web.internal.console.alert;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.Route;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.polymine.service.alert.AlertCondition;
import org.polymine.service.alert.AlertRuleDefinition;
import org.polymine.service.alert.AlertRuleInfo;
import org.polymine.service.alert.AlertSettings;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.PageHeader;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Notice;

/** Adds an alert rule, perhaps for the task in {@code ?task=}, or changes, pauses or deletes one. */
@Route(value = "edit-alert-rule/:name?", layout = Frame.class)
public final class AlertRuleView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        Optional<AlertRuleInfo> stored =
                optionalParameter("name").map(name -> access.alertRules().get(access.caller(), name));
        AlertRuleDefinition first = stored.map(AlertRuleInfo::definition).orElseGet(this::blank);
        PageHeader header = header(stored.map(AlertRuleInfo::name).orElse(tr("New alert rule")))
                .within(tr("Alert rules"), Addresses.ALERT_RULES);
        stored.ifPresent(rule -> header.actions(deletion(rule.name()), pausing(rule)));
        ConditionFields condition = new ConditionFields(access, first.when());
        TextField name = Fields.text(tr("Name"), first.name(), typed -> {});
        name.setReadOnly(stored.isPresent());
        name.setPlaceholder(tr("Made from the condition"));
        TextField description = Fields.text(tr("Description"), first.description(), typed -> {});
        AlertSettings settings = access.alerts().settings(access.caller());
        TextArea emails = AddressLines.field(
                tr("E-mail addresses"),
                first.emails(),
                settings.mail() == null
                        ? tr("An administrator must name a mail server first.")
                        : tr("One on each line."));
        TextArea webhooks = AddressLines.field(
                tr("Webhooks"),
                first.webhooks(),
                settings.allowedWebhooks().isEmpty()
                        ? tr("An administrator must allow an address first.")
                        : tr("One on each line. Allowed: {0}", String.join(", ", settings.allowedWebhooks())));
        Notice failure = Notice.error();
        Supplier<AlertRuleDefinition> filled = () -> new AlertRuleDefinition(
                name.getValue().isBlank() ? nameFor(condition.condition()) : name.getValue(),
                description.getValue(),
                condition.condition(),
                List.of(emails.getValue().split("[\\s,;]+", -1)),
                webhooks.getValue().lines().toList());
        add(
                Markup.div("card", condition, Markup.div("field-grid", name, description)),
                Markup.card(
                        tr("Also send it to"),
                        Markup.div("columns even", emails, webhooks),
                        Markup.sentence(
                                tr("Every alert reaches the inbox. The other ways are set up under {0}."),
                                Markup.link(Addresses.ALERT_SETTINGS, tr("Mail and webhooks")))),
                failure,
                Markup.div("actions", Buttons.primary(Buttons.button(tr("Save alert rule"), button -> {
                    failure.clear();
                    Background.attempt(filled, rule -> save(button, rule, stored.isPresent(), failure), failure::say)
                            .run();
                }))));
    }

    private AlertRuleDefinition blank() {
        String task = queryValue("task")
                .map(name -> access.tasks().get(access.caller(), name).name())
                .orElse(null);
        return new AlertRuleDefinition(
                "",
                "",
                new AlertCondition(AlertCondition.Kind.FAILURE, task, null, null, null, null, null, null, null),
                List.of(),
                List.of());
    }

    private static String nameFor(AlertCondition when) {
        return Stream.of(
                        when.task(),
                        when.table(),
                        requireNonNullElse(when.figure(), when.kind().id()))
                .filter(Objects::nonNull)
                .collect(joining(" "));
    }

    private void save(NativeButton button, AlertRuleDefinition rule, boolean stored, Notice failure) {
        Background.press(
                button,
                () -> stored
                        ? access.alertRules().save(access.caller(), rule)
                        : access.alertRules().create(access.caller(), rule),
                saved -> Addresses.open(Addresses.ALERT_RULES),
                failure::say);
    }

    private NativeButton pausing(AlertRuleInfo rule) {
        return Buttons.button(
                rule.paused() ? tr("Resume") : tr("Pause"),
                button -> Background.press(
                        button,
                        () -> access.alertRules().setPaused(access.caller(), rule.name(), !rule.paused()),
                        changed -> Addresses.open(Addresses.ALERT_RULES),
                        Toast::failure));
    }

    private NativeButton deletion(String name) {
        return Buttons.confirming(
                tr("Delete"),
                tr("Delete the alert rule {0}?", name),
                () -> new Span(tr("The alerts that it has raised stay in the inbox.")),
                () -> {
                    access.alertRules().delete(access.caller(), name);
                    return tr("Deleted the alert rule {0}.", name);
                },
                () -> Addresses.open(Addresses.ALERT_RULES));
    }
}
