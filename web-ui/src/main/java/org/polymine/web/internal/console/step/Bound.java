package org.polymine.web.internal.console.step;

import static java.util.Objects.requireNonNullElse;

import com.vaadin.flow.component.HasHelper;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.component.textfield.TextFieldBase;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.web.internal.console.draft.Outline;
import org.polymine.web.internal.console.draft.StepKind;
import org.polymine.web.internal.console.widget.Fields;

/**
 * Makes fields that read and write the keys of one mapping. An empty field takes its key away, and one that is not touched
 * changes nothing. Any list can be typed into, so that a {@code $parameter} can stand anywhere.
 */
record Bound(Map<String, Object> values, Runnable changed) {
    static <C extends HasHelper> C helped(C field, String help) {
        field.setHelperText(help);
        return field;
    }

    String textOf(String key) {
        return String.join(", ", Outline.texts(values.get(key)));
    }

    void set(String key, @Nullable Object value) {
        put(key, value);
        changed.run();
    }

    private void put(String key, @Nullable Object value) {
        if (value != null && !List.of("", List.of(), Map.of()).contains(value)) {
            values.put(key, value);
        } else if (StepKind.of(values).filter(kind -> kind.id().equals(key)).isPresent()) {
            // This key is also what makes the step's kind.
            values.put(key, "");
        } else {
            values.remove(key);
        }
    }

    /** The same mapping, with more to do after a change. */
    Bound then(Runnable more) {
        return new Bound(values, () -> {
            changed.run();
            more.run();
        });
    }

    TextField text(String key, String label) {
        return typed(key, new TextField(label));
    }

    TextField text(String key, String label, String whenEmpty) {
        TextField field = text(key, label);
        field.setPlaceholder(whenEmpty);
        return field;
    }

    TextArea code(String key, String label) {
        TextArea area = new TextArea(label);
        area.addClassNames("formula", "wide");
        area.getElement().executeJs("this.inputElement.spellcheck = false");
        return typed(key, area);
    }

    <F extends TextFieldBase<?, String>> F typed(String key, F field) {
        field.setValue(textOf(key));
        field.setValueChangeMode(ValueChangeMode.EAGER);
        field.addValueChangeListener(event -> set(key, event.getValue()));
        return field;
    }

    Checkbox flag(String key, String label) {
        Checkbox box = new Checkbox(label, textOf(key).equalsIgnoreCase("true"));
        box.addValueChangeListener(event -> set(key, event.getValue() ? "true" : null));
        return box;
    }

    /** The first choice is the default. */
    Select<String> choice(String key, String label, String... choices) {
        String value = textOf(key).isEmpty() ? choices[0] : textOf(key);
        return Fields.select(
                label,
                Stream.concat(Stream.of(choices), Stream.of(value)).distinct().toList(),
                choice -> choice,
                value,
                chosen -> set(key, chosen));
    }

    ComboBox<String> one(String key, String label, Choices choices) {
        return list(label, choices, textOf(key), chosen -> set(key, chosen));
    }

    /** Reports the empty text when it is cleared. */
    static ComboBox<String> list(String label, Choices choices, String value, Consumer<String> chosen) {
        ComboBox<String> box = new ComboBox<>(label);
        box.setItems(choices.provider());
        box.setClearButtonVisible(true);
        box.setValue(value.isEmpty() ? null : value);
        box.addCustomValueSetListener(event -> box.setValue(event.getDetail()));
        box.addValueChangeListener(event -> chosen.accept(requireNonNullElse(event.getValue(), "")));
        return box;
    }

    /** In the order in which they were chosen. */
    MultiSelectComboBox<String> many(String key, String label, Choices choices, String whenNone) {
        List<String> ordered = new ArrayList<>(Outline.texts(values.get(key)));
        MultiSelectComboBox<String> box = Fields.several(label);
        box.setItems(choices.provider());
        box.setAutoExpand(MultiSelectComboBox.AutoExpandMode.VERTICAL);
        box.setPlaceholder(whenNone);
        box.select(ordered);
        box.addCustomValueSetListener(event -> box.select(event.getDetail()));
        box.addValueChangeListener(event -> {
            ordered.retainAll(event.getValue());
            event.getValue().stream().filter(name -> !ordered.contains(name)).forEach(ordered::add);
            set(key, List.copyOf(ordered));
        });
        return box;
    }

    /** A list of mappings, each with the same fields. {@code finish} makes what the document holds of each. */
    Rows rows(String key, UnaryOperator<Map<String, Object>> finish) {
        return new Rows(
                Outline.list(values.get(key)).stream().map(Outline::mapping).toList(),
                filled -> set(key, filled.stream().map(finish).toList()));
    }

    /** A mapping, as rows with the keys "from" and "to". In a list, each text is paired with itself. */
    Rows pairs(String key) {
        Map<String, Object> pairs = new LinkedHashMap<>();
        for (Object entry : Outline.list(values.get(key))) {
            pairs.putAll(entry instanceof String text ? Map.of(text, text) : Outline.mapping(entry));
        }
        return Rows.ofPairs(pairs, filled -> set(key, filled));
    }
}
