package org.polymine.web.internal.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.polymine.web.internal.console.widget.Formats;

/** A plain table. Its cells go in as text. */
final class ReportTable {
    private static final int MAX_CHARACTERS = 500;

    private ReportTable() {}

    static Element of(List<String> titles, List<? extends List<?>> rows) {
        Element table = new Element("table");
        if (!titles.isEmpty()) {
            Element head = table.appendElement("thead").appendElement("tr");
            for (int column = 0; column < titles.size(); column++) {
                int position = column;
                boolean numbers = rows.stream().anyMatch(row -> row.get(position) instanceof Number);
                head.appendElement("th").attr("class", numbers ? "number" : "").text(titles.get(column));
            }
        }
        Element body = table.appendElement("tbody");
        for (List<?> row : rows) {
            Element line = body.appendElement("tr");
            row.forEach(value -> line.appendElement("td")
                    .attr("class", value instanceof Number ? "number" : "")
                    .text(text(value)));
        }
        return new Element("div").addClass("table").appendChild(table);
    }

    private static String text(@Nullable Object value) {
        String text = value instanceof Double number
                ? Formats.number(number)
                : value instanceof List<?> items
                        ? items.stream().map(String::valueOf).collect(joining(", "))
                        : Objects.toString(value, "");
        return text.length() > MAX_CHARACTERS ? text.substring(0, MAX_CHARACTERS) + "…" : text;
    }
}
