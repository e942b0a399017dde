package org.polymine.web.internal.console.alert;

import static org.polymine.web.internal.Words.tr;

import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.widget.LinkTabs;

/** The way between the pages about alerts. */
final class AlertTabs {
    private AlertTabs() {}

    static LinkTabs at(String address) {
        return new LinkTabs(tr("Alerts"))
                .tab(tr("Inbox"), Addresses.ALERTS, address.equals(Addresses.ALERTS))
                .tab(tr("Alert rules"), Addresses.ALERT_RULES, address.equals(Addresses.ALERT_RULES))
                .tab(tr("Mail and webhooks"), Addresses.ALERT_SETTINGS, address.equals(Addresses.ALERT_SETTINGS));
    }
}
