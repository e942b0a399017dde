package org.polymine.web.internal.console.draft;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import org.polymine.service.task.DocumentDiff;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Formats;

/** Shows what differs between two documents. */
public final class DiffLines {
    private static final int MAX_LINES = 2_000;

    private DiffLines() {}

    public static Component of(DocumentDiff diff) {
        if (diff.lines().isEmpty()) {
            return Markup.hint(tr("No line differs."));
        }
        Div lines = Markup.div("diff");
        diff.lines().stream().limit(MAX_LINES).forEach(line -> lines.add(Markup.span(tone(line), line)));
        if (diff.lines().size() > MAX_LINES) {
            lines.add(Markup.span("muted", tr("Only the first {0} lines are shown.", Formats.count(MAX_LINES))));
        }
        return lines;
    }

    private static String tone(String line) {
        return switch (line.charAt(0)) {
            case '+' -> "added";
            case '-' -> "removed";
            case '@' -> "muted";
            default -> "same";
        };
    }
}
