package org.polymine.web.internal.console.alert;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.router.Route;
import java.util.List;
import java.util.stream.Stream;
import org.polymine.service.NotFoundException;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.alert.AlertInfo;
import org.polymine.service.alert.Alerts;
import org.polymine.service.rights.Right;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.LinkTabs;
import org.polymine.web.internal.console.widget.Listing;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.TableColumn;

/** The inbox, or one alert, which counts as read once an analyst has opened it. */
@Route(value = "alerts/:id?", layout = Frame.class)
public final class InboxView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        optionalParameter("id").ifPresentOrElse(this::showAlert, this::showInbox);
    }

    private void showAlert(String id) {
        if (!id.matches("[0-9]{1,18}")) {
            throw new NotFoundException(tr("There is no alert {0}.", id));
        }
        AlertInfo alert = access.may(Right.ANALYST)
                ? access.alerts().markRead(access.caller(), Long.parseLong(id))
                : access.alerts().get(access.caller(), Long.parseLong(id));
        add(new AlertDetails(access, alert.id(), header(alert.title()).within(tr("Alerts"), Addresses.ALERTS)));
    }

    private void showInbox() {
        Alerts.Filter filter = Stream.of(Alerts.Filter.values())
                .filter(each ->
                        queryValue("show").filter(each.name()::equalsIgnoreCase).isPresent())
                .findFirst()
                .orElse(Alerts.Filter.ALL);
        header(tr("Alerts"))
                .byline(tr("An alert is raised once, and again only when its condition has cleared or changed."))
                .actions(Buttons.changing(Buttons.button(
                        tr("Mark all as read"),
                        button -> Background.press(
                                button,
                                () -> access.alerts().markAllRead(access.caller()),
                                marked -> {},
                                Toast::failure))));
        LinkTabs filters = new LinkTabs(tr("Which alerts"))
                .tab(tr("All"), Addresses.ALERTS, filter == Alerts.Filter.ALL)
                .tab(tr("Unread"), Addresses.ALERTS + "?show=unread", filter == Alerts.Filter.UNREAD)
                .tab(tr("Open|state"), Addresses.ALERTS + "?show=open", filter == Alerts.Filter.OPEN);
        filters.addClassName("segmented");
        Listing<AlertInfo> alerts = new Listing<>(
                "alert",
                new EmptyState(
                        Glyph.BELL,
                        tr("No alerts here"),
                        tr(
                                "A failed run shows here by itself. Rules add weak models, drifted inputs, rows to look at, and data that is late."),
                        Buttons.changing(Markup.link(Addresses.ALERT_RULE_FORM, tr("Add an alert rule")))),
                List.of(
                        AlertColumns.title(),
                        TableColumn.of(tr("State"), AlertColumns::state),
                        AlertColumns.raised(),
                        TableColumn.number(tr("Occurrences"), alert -> Formats.count(alert.occurrences())),
                        TableColumn.of(tr("Delivery"), AlertInfo::deliveries, AlertColumns::deliveries)));
        add(AlertTabs.at(Addresses.ALERTS), Markup.div("actions", filters), alerts);
        alerts.follow(
                access,
                Topic.ALERTS,
                (offset, limit) -> new PagedTable.Slice<>(
                        access.alerts().list(access.caller(), filter, Math.toIntExact(offset), limit),
                        access.alerts().count(access.caller(), filter)));
    }
}
