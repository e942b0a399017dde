package org.polymine.web.internal.console.prepare;

import static java.util.stream.Collectors.joining;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.component.textfield.TextFieldBase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;

/** Makes fields that read and write the keys of one mapping. An empty field takes its key away. */
record Bound(Map<String, Object> values, Runnable changed) {
    private String textOf(String key) {
        return Outline.list(values.get(key)).stream().map(String::valueOf).collect(joining(", "));
    }

    private void set(String key, @Nullable Object value) {
        if (value == null || value.equals("") || value.equals(List.of()) || value.equals(Map.of())) {
            values.remove(key);
        } else {
            values.put(key, value);
        }
    }

    Component text(String key, String label) {
        return typed(key, new TextField(label));
    }

    Component code(String key, String label) {
        TextArea area = new TextArea(label);
        area.addClassNames("formula", "wide");
        return typed(key, area);
    }

    private Component typed(String key, TextFieldBase<?, String> field) {
        field.setValue(textOf(key));
        field.addValueChangeListener(event -> {
            set(key, event.getValue());
            // This key is also what makes the step's kind.
            if (key.equals(StepKind.SQL.key()) || key.equals(StepKind.SOURCE.key())) {
                values.putIfAbsent(key, "");
            }
        });
        Fields.atEachPause(field, changed);
        return field;
    }

    /** The first choice is the default. */
    Component choice(String key, String label, String... choices) {
        Select<String> select = new Select<>();
        select.setLabel(label);
        select.setItems(choices);
        select.setValue(values.containsKey(key) ? textOf(key) : choices[0]);
        select.addValueChangeListener(event -> {
            set(key, event.getValue());
            changed.run();
        });
        return select;
    }

    ComboBox<String> one(String key, String label, List<String> choices) {
        ComboBox<String> box = Fields.choice(label, choices, values.containsKey(key) ? textOf(key) : null, chosen -> {
            set(key, chosen);
            changed.run();
        });
        box.setClearButtonVisible(true);
        return box;
    }

    /** In the order in which they were chosen. */
    MultiSelectComboBox<String> many(String key, String label, List<String> choices, String whenNone) {
        MultiSelectComboBox<String> box = Fields.choices(
                label,
                choices,
                Outline.list(values.get(key)).stream().map(String::valueOf).toList(),
                chosen -> {
                    set(key, chosen);
                    changed.run();
                });
        box.setPlaceholder(whenNone);
        return box;
    }

    /** A list of mappings, each with the same fields. {@code finish} makes what the document holds of each. */
    Component rows(
            String key,
            String noun,
            Function<Bound, List<Component>> fields,
            UnaryOperator<Map<String, Object>> finish) {
        List<Map<String, Object>> rows = Outline.list(values.get(key)).stream()
                .<Map<String, Object>>map(row -> new LinkedHashMap<>(Outline.mapping(row)))
                .toList();
        return repeating(
                rows,
                noun,
                fields,
                filled -> set(key, filled.stream().map(finish).toList()));
    }

    /** A mapping, as rows with the keys "from" and "to". */
    Component pairs(String key, String noun, Function<Bound, List<Component>> fields) {
        List<Map<String, Object>> rows = new ArrayList<>();
        for (Object entry : Outline.list(values.get(key))) {
            (entry instanceof Map<?, ?> pairs ? pairs : Map.of(entry, entry))
                    .forEach((from, to) -> rows.add(new LinkedHashMap<>(Map.of("from", from, "to", to))));
        }
        return repeating(rows, noun, fields, filled -> {
            Map<Object, Object> pairs = new LinkedHashMap<>();
            filled.forEach(row -> pairs.put(row.getOrDefault("from", ""), row.getOrDefault("to", "")));
            set(key, pairs);
        });
    }

    private Component repeating(
            List<Map<String, Object>> initial,
            String noun,
            Function<Bound, List<Component>> fields,
            Consumer<List<Map<String, Object>>> store) {
        Map<Div, Map<String, Object>> rows = new LinkedHashMap<>();
        Div lines = Markup.div("stack");
        Runnable rowChanged = () -> {
            store.accept(rows.values().stream().filter(row -> !row.isEmpty()).toList());
            changed.run();
        };
        Consumer<Map<String, Object>> add = row -> {
            Div line = Markup.div("field-row");
            line.add(fields.apply(new Bound(row, rowChanged)));
            line.add(Buttons.small(Buttons.button(tr("Remove {0}", noun), button -> {
                rows.remove(line);
                lines.remove(line);
                rowChanged.run();
            })));
            rows.put(line, row);
            lines.add(line);
        };
        (initial.isEmpty() ? List.<Map<String, Object>>of(new LinkedHashMap<>()) : initial).forEach(add);
        return Markup.div(
                "stack wide",
                lines,
                new Div(Buttons.small(
                        Buttons.button(Glyph.ADD, tr("Add {0}", noun), button -> add.accept(new LinkedHashMap<>())))));
    }
}
