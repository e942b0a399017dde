package org.polymine.web.internal.console.alert;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.alert.AlertInfo;
import org.polymine.service.alert.DeliveryInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.PageHeader;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.Facts;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.TableColumn;

/** What one alert says, where it leads, and how its deliveries stand. */
final class AlertDetails extends Div {
    private static final long serialVersionUID = 1;

    AlertDetails(Access access, long id, PageHeader header) {
        NativeButton acknowledge = Buttons.primary(Buttons.changing(Buttons.button(
                tr("Acknowledge"),
                button -> Background.press(
                        button, () -> access.alerts().acknowledge(access.caller(), id), done -> {}, Toast::failure))));
        NativeButton resend = Buttons.changing(Buttons.button(
                tr("Try to send now"),
                button -> Background.press(
                        button, () -> access.alerts().resend(access.caller(), id), done -> {}, Toast::failure)));
        header.actions(resend, acknowledge);
        DataTable<DeliveryInfo> deliveries = new DataTable<>(
                tr("Deliveries"),
                List.of(
                        TableColumn.of(
                                tr("Address"), DeliveryInfo::target, target -> Markup.div("wrapped", new Text(target))),
                        TableColumn.of(tr("State"), DeliveryInfo::state, AlertColumns::delivery),
                        TableColumn.number(tr("Attempts"), delivery -> Integer.toString(delivery.attempts())),
                        TableColumn.of(tr("Next attempt"), delivery -> time(delivery.nextTry())),
                        TableColumn.of(tr("Note"), DeliveryInfo::note, note -> Markup.div("wrapped", new Text(note)))));
        Div content = Markup.div("card");
        Div sent = Markup.div("section", new H2(tr("Deliveries")), Markup.div("card flush", deliveries));
        addClassName("stack");
        add(content, sent);
        Live.follow(
                this, access, EnumSet.of(Topic.ALERTS), () -> access.alerts().get(access.caller(), id), alert -> {
                    header.byline(AlertColumns.state(alert));
                    acknowledge.setVisible(alert.acknowledgedBy() == null);
                    resend.setVisible(alert.deliveries().stream()
                            .anyMatch(delivery -> delivery.state() != DeliveryInfo.State.SENT));
                    Markup.replace(content, Markup.div("alert-message", new Text(alert.message())), facts(alert));
                    deliveries.show(alert.deliveries());
                    sent.setVisible(!alert.deliveries().isEmpty());
                });
    }

    private static Component time(@Nullable Instant time) {
        return time == null ? new Span() : Markup.time(time);
    }

    private static Facts facts(AlertInfo alert) {
        Facts facts = new Facts().fact(tr("Raised"), Markup.time(alert.raised()));
        Optional.ofNullable(alert.run()).ifPresent(run -> facts.fact(tr("Run"), run(run)));
        Optional.ofNullable(alert.task())
                .ifPresent(task -> facts.fact(tr("Task"), Markup.link(Addresses.task(task), task)));
        Optional.ofNullable(alert.table())
                .ifPresent(table -> facts.fact(tr("Table"), Markup.link(Addresses.table(table), table)));
        Optional.ofNullable(alert.rule())
                .ifPresent(rule -> facts.fact(
                        tr("Alert rule"), Markup.link(Addresses.under(Addresses.ALERT_RULE_FORM, rule), rule)));
        if (alert.occurrences() > 1) {
            facts.fact(tr("Occurrences"), Formats.count(alert.occurrences()));
            Optional.ofNullable(alert.lastRun()).ifPresent(run -> facts.fact(tr("Last time"), run(run)));
        }
        Optional.ofNullable(alert.closed()).ifPresent(closed -> facts.fact(tr("Closed"), Markup.time(closed)));
        Optional.ofNullable(alert.acknowledgedBy()).ifPresent(user -> facts.fact(tr("Acknowledged by"), user));
        return facts;
    }

    private static Component run(long id) {
        return Markup.link(Addresses.run(id), tr("Run {0}", id));
    }
}
