package org.polymine.web.internal.console.widget;

import com.vaadin.flow.component.html.Nav;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Markup;

/** Tabs that are links, so that each has its own address. */
public final class LinkTabs extends Nav {
    private static final long serialVersionUID = 1;

    public LinkTabs(String label) {
        addClassName("tabs");
        setAriaLabel(label);
    }

    public LinkTabs tab(String title, String address, boolean current) {
        add(Markup.needs(Addresses.rightFor(address), Markup.current(Markup.link(address, title), current)));
        return this;
    }
}
