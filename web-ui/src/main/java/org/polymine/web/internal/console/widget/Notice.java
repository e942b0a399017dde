package org.polymine.web.internal.console.widget;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import java.util.List;

/** A box of sentences, which is hidden while it has none. */
public final class Notice extends Div {
    private static final long serialVersionUID = 1;

    private Notice(String tone, String role) {
        addClassNames("notice", tone);
        getElement().setAttribute("role", role);
        setVisible(false);
    }

    public static Notice info() {
        return new Notice("info", "note");
    }

    public static Notice success() {
        return new Notice("success", "status");
    }

    public static Notice warning() {
        return new Notice("warning", "note");
    }

    public static Notice error() {
        return new Notice("error", "alert");
    }

    public Notice say(String sentence) {
        return say(List.of(sentence));
    }

    public Notice say(List<String> sentences) {
        removeAll();
        sentences.forEach(sentence -> add(new Paragraph(sentence)));
        setVisible(!sentences.isEmpty());
        return this;
    }

    public void clear() {
        say(List.of());
    }
}
