package org.polymine.web.internal.console.admin;

import static org.polymine.web.internal.Words.tr;

import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.widget.LinkTabs;

/** The way between the administrator's pages. */
final class AdminTabs {
    private AdminTabs() {}

    static LinkTabs at(String address) {
        return new LinkTabs(tr("Administration"))
                .tab(tr("Status"), Addresses.STATUS, address.equals(Addresses.STATUS))
                .tab(tr("Users"), Addresses.USERS, address.equals(Addresses.USERS))
                .tab(tr("Projects"), Addresses.PROJECTS, address.equals(Addresses.PROJECTS))
                .tab(tr("Audit log"), Addresses.AUDIT, address.equals(Addresses.AUDIT));
    }
}
