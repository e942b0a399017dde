package org.polymine.web.internal.console.widget;

import static java.util.Objects.requireNonNullElse;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.HasValidation;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.combobox.MultiSelectComboBoxI18n;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.select.SelectVariant;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.component.textfield.TextFieldBase;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Role;
import org.polymine.service.account.Accounts;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.rights.Right;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Toast;

/** Input fields that several forms share. */
public final class Fields {
    private static final int PAUSE_MILLIS = 350;

    private Fields() {}

    /** A list inside a table, where the label is for screen readers alone. */
    public static <T> Select<T> inCell(
            String label, List<T> choices, Function<T, String> name, T value, Consumer<T> chosen) {
        Select<T> select = select("", choices, name, value, chosen);
        select.setAriaLabel(label);
        select.addThemeVariants(SelectVariant.LUMO_SMALL);
        return select;
    }

    public static <T> Select<T> select(
            String label, List<T> choices, Function<T, String> name, T value, Consumer<T> chosen) {
        Select<T> select = new Select<>();
        select.setLabel(label);
        select.setItems(choices);
        select.setItemLabelGenerator(name::apply);
        select.setValue(value);
        select.addValueChangeListener(event -> chosen.accept(event.getValue()));
        return select;
    }

    public static Select<Role> role(String column, Role role, Consumer<Role> chosen) {
        return inCell(tr("Role of {0}", column), List.of(Role.values()), each -> Terms.word(each.id()), role, chosen);
    }

    /** A field that stores an object's description when it is left. */
    public static TextField description(Access access, ObjectRef object, String label, String text) {
        TextField field = new TextField();
        field.setAriaLabel(label);
        field.setPlaceholder(tr("Add a description"));
        field.setValue(text);
        field.addClassName("description");
        if (!access.may(Right.ANALYST)) {
            field.setReadOnly(true);
            field.setPlaceholder("");
        }
        field.addValueChangeListener(event -> Background.attempt(
                        () -> {
                            access.catalog().describe(access.caller(), object, event.getValue());
                            return tr("Saved the description.");
                        },
                        Toast::done,
                        Toast::failure)
                .run());
        return field;
    }

    /** A list that can be typed into, and that reports null when it is cleared. */
    public static ComboBox<String> choice(
            String label, List<String> choices, @Nullable String value, Consumer<@Nullable String> chosen) {
        ComboBox<String> box = new ComboBox<>(label, choices);
        box.setValue(value);
        box.addValueChangeListener(event -> chosen.accept(event.getValue()));
        return box;
    }

    /** An empty list for several values, which speaks to screen readers in the reader's language. */
    public static <T> MultiSelectComboBox<T> several(String label) {
        MultiSelectComboBox<T> box = new MultiSelectComboBox<>(label);
        box.setI18n(new MultiSelectComboBoxI18n()
                .setCleared(tr("Selection cleared"))
                .setFocused(tr("focused. Press Backspace to remove"))
                .setSelected(tr("added to selection"))
                .setDeselected(tr("removed from selection"))
                .setTotal(tr("{0} selected", "{count}")));
        return box;
    }

    /** Reports its values in the order in which they were chosen. */
    public static MultiSelectComboBox<String> choices(
            String label, List<String> choices, List<String> values, Consumer<List<String>> chosen) {
        MultiSelectComboBox<String> box = several(label);
        box.setItems(choices);
        box.setAutoExpand(MultiSelectComboBox.AutoExpandMode.VERTICAL);
        box.setValue(new LinkedHashSet<>(values));
        inOrderChosen(box, values, chosen);
        return box;
    }

    /** Reports each change of a list that holds these values at first. */
    public static void inOrderChosen(
            MultiSelectComboBox<String> box, List<String> values, Consumer<List<String>> chosen) {
        List<String> ordered = new ArrayList<>(values);
        box.addValueChangeListener(event -> {
            ordered.retainAll(event.getValue());
            event.getValue().stream().filter(name -> !ordered.contains(name)).forEach(ordered::add);
            chosen.accept(List.copyOf(ordered));
        });
    }

    /** {@link #choices} among a filter's fields, where none means any. */
    public static MultiSelectComboBox<String> filter(
            String label, List<String> choices, Consumer<List<String>> chosen) {
        MultiSelectComboBox<String> box = choices(label, choices, List.of(), chosen);
        // The open list would cover the rows that the choice has just changed.
        box.addValueChangeListener(event -> box.setOpened(false));
        box.setPlaceholder(tr("Any"));
        box.setClearButtonVisible(true);
        return box;
    }

    /** A list that acts on a choice, and is then empty again. */
    public static <T> ComboBox<T> whenPicked(ComboBox<T> box, Consumer<T> action) {
        box.addValueChangeListener(event -> box.getOptionalValue().ifPresent(value -> {
            box.clear();
            action.accept(value);
        }));
        return box;
    }

    /** A field that reports its text at each keystroke. */
    public static TextField text(String label, String value, Consumer<String> typed) {
        TextField field = new TextField(label);
        field.setValue(value);
        field.setValueChangeMode(ValueChangeMode.EAGER);
        field.addValueChangeListener(event -> typed.accept(event.getValue()));
        return field;
    }

    /** Vaadin's lazy mode is not used, since a click during its delay can arrive without the last text. */
    public static void atEachPause(TextFieldBase<?, ?> field, Runnable action) {
        field.setValueChangeMode(ValueChangeMode.EAGER);
        field.getElement().addEventListener("input", event -> action.run()).debounce(PAUSE_MILLIS);
    }

    public static Optional<BigDecimal> number(String text) {
        try {
            return Optional.of(new BigDecimal(text.strip()));
        } catch (NumberFormatException notANumber) {
            return Optional.empty();
        }
    }

    /** Shows why a field's value will not do, or takes that away where the problem is null. */
    public static void mark(HasValidation field, @Nullable String problem) {
        field.setManualValidation(true);
        field.setErrorMessage(requireNonNullElse(problem, ""));
        field.setInvalid(problem != null);
    }

    public static PasswordField newPassword(String label) {
        PasswordField field = new PasswordField(label);
        field.setAutocomplete(Autocomplete.NEW_PASSWORD);
        field.setPlaceholder(tr("At least {0} characters", Accounts.MIN_PASSWORD_LENGTH));
        return field;
    }

    /** Chooses how many days to look back. An empty text is any time. */
    public static Select<String> recentDays(String label, String days, Consumer<String> chosen) {
        return select(
                label,
                Stream.of("", "1", "7", "30", days).distinct().toList(),
                count -> count.isEmpty()
                        ? tr("At any time")
                        : count.equals("1") ? tr("In the last 24 hours") : tr("In the last {0} days", count),
                days,
                chosen);
    }
}
