package org.polymine.web.internal.console.step;

import static java.util.Objects.requireNonNull;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.NativeButton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;

/** Groups of fields that can be added, moved up and removed. Those that are not empty are stored at each change. */
record Rows(List<Map<String, Object>> initial, Consumer<List<Map<String, Object>>> store) {
    static Rows ofPairs(Map<String, Object> pairs, Consumer<Map<String, Object>> store) {
        List<Map<String, Object>> rows = new ArrayList<>();
        pairs.forEach((from, to) -> rows.add(Map.of("from", from, "to", to)));
        return new Rows(rows, filled -> {
            Map<String, Object> changed = new LinkedHashMap<>();
            // A name that is being typed may pass through another's, whose value it must not take.
            filled.forEach(
                    row -> changed.putIfAbsent(row.getOrDefault("from", "").toString(), row.getOrDefault("to", "")));
            store.accept(changed);
        });
    }

    /** With one empty row to begin with, where there are none. */
    Div needed(String title, String adding, Function<Bound, List<Component>> fields) {
        return new Rows(initial.isEmpty() ? List.of(Map.of()) : initial, store).optional(title, "", adding, fields);
    }

    Div optional(String title, String help, String adding, Function<Bound, List<Component>> fields) {
        Map<Component, Map<String, Object>> rows = new HashMap<>();
        Div lines = Markup.div("stack");
        Runnable changed = () -> store.accept(lines.getChildren()
                .map(line -> requireNonNull(rows.get(line)))
                .filter(row -> !row.isEmpty())
                .<Map<String, Object>>map(LinkedHashMap::new)
                .toList());
        NativeButton more = Buttons.small(Buttons.button(Glyph.ADD, adding, button -> {}));
        Consumer<Map<String, Object>> add = given -> {
            Map<String, Object> row = new LinkedHashMap<>(given);
            Div line = Markup.div("field-row form-row");
            line.add(fields.apply(new Bound(row, changed)));
            NativeButton remove = IconButton.of(Glyph.CLOSE, tr("Remove"), button -> {
                lines.remove(line);
                more.focus();
                changed.run();
            });
            NativeButton raise = IconButton.of(Glyph.UP, tr("Move up"), button -> {
                lines.addComponentAtIndex(Math.max(0, lines.indexOf(line) - 1), line);
                button.focus();
                changed.run();
            });
            line.add(Markup.div("row-tools", Buttons.small(remove), Buttons.small(raise)));
            rows.put(line, row);
            lines.add(line);
        };
        initial.forEach(add);
        more.addClickListener(event -> {
            add.accept(Map.of());
            lines.getComponentAt(lines.getComponentCount() - 1)
                    .getElement()
                    .executeJs("setTimeout(() => this.querySelector('input, textarea')?.focus())");
        });
        Div group = Markup.div("stack wide form-group", new H3(title));
        group.getElement().setAttribute("role", "group").setAttribute("aria-label", title);
        if (!help.isEmpty()) {
            group.add(Markup.hint(help));
        }
        group.add(lines, new Div(more));
        return group;
    }
}
