package org.polymine.web.internal.console.result;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;

/** A table with headings along both edges. */
final class Matrix extends Div {
    private static final long serialVersionUID = 1;

    private final HtmlContainer body = new HtmlContainer("tbody");
    private HtmlContainer row = new HtmlContainer("tr");

    /** Headings go into the top row until the first {@link #startRow}. */
    Matrix(String label, String style) {
        HtmlContainer table = new HtmlContainer("table", new HtmlContainer("thead", row), body);
        table.getElement().setAttribute("aria-label", label);
        addClassNames("matrix", style);
        add(table);
    }

    void heading(Component... content) {
        add("th", content).getElement().setAttribute("scope", "col");
    }

    void startRow(String name) {
        row = new HtmlContainer("tr");
        body.add(row);
        add("th", new Text(name)).getElement().setAttribute("scope", "row");
    }

    HtmlContainer cell(Component... content) {
        return add("td", content);
    }

    private HtmlContainer add(String tag, Component... content) {
        HtmlContainer cell = new HtmlContainer(tag, content);
        row.add(cell);
        return cell;
    }
}
