package org.polymine.web.internal.console.page;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasComponents;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.regex.Matcher;
import org.polymine.service.rights.Right;
import org.polymine.web.internal.Words;

/** Short ways to build plain elements. Text always goes in as a text node, never as HTML. */
public final class Markup {
    private Markup() {}

    public static Div div(String classes, Component... children) {
        Div div = new Div(children);
        div.addClassNames(classes.split(" ", -1));
        return div;
    }

    public static Span span(String classes, String text) {
        Span span = new Span(text);
        span.addClassNames(classes.split(" ", -1));
        return span;
    }

    public static Paragraph hint(String text) {
        Paragraph hint = new Paragraph(text);
        hint.addClassName("hint");
        return hint;
    }

    public static Div card(String title, Component... children) {
        Div card = div("card", new H2(title));
        card.add(children);
        return card;
    }

    public static Anchor link(String address, String text) {
        return link(address, new Text(text));
    }

    public static Anchor link(String address, Component... children) {
        Anchor link = new Anchor(Addresses.href(address), children);
        link.getElement().setAttribute("router-link", true);
        return link;
    }

    /** To a page of any project. One of another is loaded afresh, since a tab keeps its project. */
    public static Anchor linkInto(String project, String address, String text) {
        if (project.equals(Visits.project())) {
            return link(address, text);
        }
        Anchor link = new Anchor(Addresses.href(project, address), text);
        link.setRouterIgnore(true);
        return link;
    }

    /** Hides it from those who lack a right, and so could not use it. */
    public static <C extends Component> C needs(Right right, C component) {
        component.getElement().setAttribute("data-needs", right.id());
        return component;
    }

    /** Marks a link as the one that leads to the page being shown. */
    public static <C extends Component> C current(C link, boolean current) {
        link.getElement().setAttribute("aria-current", current ? "page" : "false");
        return link;
    }

    /** Shown in the browser's time zone. */
    public static Component time(Instant instant) {
        HtmlContainer time = new HtmlContainer("polymine-time");
        time.getElement()
                .setAttribute(
                        "datetime", instant.truncatedTo(ChronoUnit.SECONDS).toString());
        return time;
    }

    public static <C extends Component> C titled(C component, String tooltip) {
        component.getElement().setAttribute("title", tooltip);
        return component;
    }

    /** For markup that the server has built node by node, so that any user's text in it is escaped. */
    public static Div of(org.jsoup.nodes.Element built) {
        Div holder = new Div();
        holder.getElement().setProperty("innerHTML", built.outerHtml());
        return holder;
    }

    public static void replace(HasComponents parent, Component... children) {
        parent.removeAll();
        parent.add(children);
    }

    /** A translated sentence whose places take components, or texts. */
    public static Paragraph sentence(String text, Object... values) {
        Paragraph sentence = new Paragraph();
        Matcher place = Words.PLACE.matcher(text);
        int end = 0;
        while (place.find()) {
            Object value = values[Integer.parseInt(place.group(1))];
            sentence.add(
                    new Text(text.substring(end, place.start())),
                    value instanceof Component part ? part : new Text(value.toString()));
            end = place.end();
        }
        sentence.add(text.substring(end));
        return sentence;
    }
}
