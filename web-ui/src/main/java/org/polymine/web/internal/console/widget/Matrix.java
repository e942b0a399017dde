package org.polymine.web.internal.console.widget;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;

/** A table with headings along both edges. */
public final class Matrix extends Div {
    private static final long serialVersionUID = 1;

    private final HtmlContainer body = new HtmlContainer("tbody");
    private HtmlContainer row = new HtmlContainer("tr");

    /** Headings go into the top row until the first {@link #startRow}. */
    public Matrix(String label, String style) {
        HtmlContainer table = new HtmlContainer("table", new HtmlContainer("thead", row), body);
        table.getElement().setAttribute("aria-label", label);
        addClassNames("matrix", style);
        add(table);
    }

    public void heading(Component... content) {
        add("th", content).getElement().setAttribute("scope", "col");
    }

    public void startRow(String name) {
        row = new HtmlContainer("tr");
        body.add(row);
        add("th", new Text(name)).getElement().setAttribute("scope", "row");
    }

    public HtmlContainer cell(Component... content) {
        return add("td", content);
    }

    private HtmlContainer add(String tag, Component... content) {
        HtmlContainer cell = new HtmlContainer(tag, content);
        row.add(cell);
        return cell;
    }
}
