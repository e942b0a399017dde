package org.polymine.web.internal.console.page;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;

/** Says why there is nothing to show, and what to do next. */
public final class EmptyState extends Div {
    private static final long serialVersionUID = 1;

    public EmptyState(Glyph glyph, String title, String explanation, Component... actions) {
        addClassNames("card", "empty-state");
        add(Markup.div("emblem", glyph.create()), new H2(title), new Paragraph(explanation));
        add(Markup.div("actions", actions));
    }

    public static EmptyState notFound(String explanation) {
        return new EmptyState(Glyph.SEARCH, tr("Not found"), explanation, Markup.link("/", tr("Go to the home page")));
    }
}
