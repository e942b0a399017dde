package org.polymine.web.internal.console.page;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Header;
import com.vaadin.flow.component.html.Span;

/** A page's title, with the way back above it, facts below it and actions beside it. */
public final class PageHeader extends Header {
    private static final long serialVersionUID = 1;

    private final Div titles = Markup.div("titles");
    private final Div facts = Markup.div("byline");
    private final Div actions = Markup.div("actions");

    PageHeader(String title) {
        addClassName("page-header");
        titles.add(new H1(title), facts);
        add(titles, actions);
    }

    public PageHeader within(String section, String address) {
        Anchor back = Markup.link(address, section);
        back.addClassName("back");
        titles.addComponentAsFirst(back);
        return this;
    }

    public PageHeader byline(String text) {
        return byline(new Span(text));
    }

    public PageHeader byline(Component... parts) {
        facts.removeAll();
        facts.add(parts);
        return this;
    }

    public PageHeader actions(Component... buttons) {
        actions.removeAll();
        actions.add(buttons);
        return this;
    }
}
