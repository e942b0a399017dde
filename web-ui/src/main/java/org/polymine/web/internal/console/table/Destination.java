package org.polymine.web.internal.console.table;

import static java.util.stream.Collectors.joining;
import static org.polymine.web.internal.Words.key;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.radiobutton.RadioGroupVariant;
import com.vaadin.flow.component.textfield.TextField;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.polymine.api.Field;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.service.table.ImportRequest;
import org.polymine.service.table.TableInfo;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;

/** The table that rows go into. Where it exists already, the user has to say what becomes of its rows. */
public final class Destination extends Div {
    private static final long serialVersionUID = 1;

    private enum Mode {
        APPEND(key("Append to its rows")),
        NEW_ROWS(key("Append only new rows")),
        REPLACE(key("Start a new version with only these rows"));

        private final String label;

        Mode(String label) {
            this.label = label;
        }
    }

    private final transient Supplier<List<TableInfo>> tables;
    private final boolean repeatable;
    private final TextField name;
    private final RadioButtonGroup<Mode> mode = new RadioButtonGroup<>();
    private final ComboBox<String> watermark = new ComboBox<>(tr("Watermark"));
    private final Checkbox allowChanges = new Checkbox(tr("Allow other columns"));
    private transient List<String> watermarks = List.of();

    /** A load that is {@code repeatable} asks about later loads even where the table is new. */
    public Destination(String suggestion, boolean repeatable, Supplier<List<TableInfo>> tables) {
        this.tables = tables;
        this.repeatable = repeatable;
        name = Fields.text(tr("Table name"), suggestion, typed -> {
            mode.clear();
            lookForExisting();
        });
        mode.setItems(Mode.values());
        mode.setItemLabelGenerator(choice -> tr(choice.label));
        mode.addThemeVariants(RadioGroupVariant.LUMO_VERTICAL);
        mode.addValueChangeListener(event -> {
            Fields.mark(mode, null);
            lookForExisting();
        });
        watermark.setHelperText(tr("A number or a date that rises with each new row."));
        addClassName("form");
        add(name, mode, watermark, allowChanges);
        lookForExisting();
    }

    public void suggest(String table) {
        name.setValue(table);
    }

    public void offerWatermarks(Schema schema) {
        List<String> quantities = schema.fields().stream()
                .filter(field -> field.type().isQuantity())
                .map(Field::name)
                .toList();
        if (!quantities.equals(watermarks)) {
            watermarks = quantities;
            watermark.setItems(quantities);
        }
    }

    /** Empty while a choice is still needed, which the form then points out. */
    public Optional<ImportRequest> request(Map<String, String> options, Map<String, Role> roles) {
        boolean exists = lookForExisting();
        if (exists && mode.isEmpty()) {
            Fields.mark(mode, tr("Choose one, or type another name."));
            return Optional.empty();
        }
        Fields.mark(watermark, watermark.isVisible() && watermark.isEmpty() ? tr("Choose a column.") : null);
        return watermark.isInvalid()
                ? Optional.empty()
                : Optional.of(new ImportRequest(
                        name.getValue().strip(),
                        exists && mode.getValue() == Mode.APPEND,
                        watermark.isVisible() ? watermark.getValue() : null,
                        allowChanges.isVisible() && allowChanges.getValue(),
                        options,
                        roles));
    }

    /** Whether loads after the first are to keep the rows before them. */
    public boolean appends() {
        return mode.getValue() == Mode.APPEND || mode.getValue() == Mode.NEW_ROWS;
    }

    private boolean lookForExisting() {
        Optional<TableInfo> existing = tables.get().stream()
                .filter(table -> table.name().equalsIgnoreCase(name.getValue().strip()))
                .findFirst();
        mode.setLabel(existing.map(table -> tr("This table exists, with {0}", Formats.count(table.rows(), "row")))
                .orElse(tr("When it is loaded again")));
        mode.setVisible(existing.isPresent() || repeatable);
        watermark.setVisible(mode.isVisible() && mode.getValue() == Mode.NEW_ROWS);
        allowChanges.setVisible(existing.isPresent() && mode.getValue() == Mode.REPLACE);
        return existing.isPresent();
    }

    /** Says how a load ended, and shows its table. */
    public static void open(TableInfo table) {
        Toast.done(tr("Version {0} of {1} has {2}.", table.version(), table.name(), Formats.count(table.rows(), "row"))
                + table.notes().stream()
                        .filter(note -> note.contains("new row"))
                        .map(note -> " " + note)
                        .collect(joining()));
        Addresses.open(Addresses.table(table.name()));
    }
}
