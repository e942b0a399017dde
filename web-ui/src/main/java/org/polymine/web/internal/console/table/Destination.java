package org.polymine.web.internal.console.table;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.radiobutton.RadioGroupVariant;
import com.vaadin.flow.component.textfield.TextField;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.polymine.api.Role;
import org.polymine.service.table.ImportRequest;
import org.polymine.service.table.TableInfo;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;

/** The table that an upload goes into. Where it exists already, the user has to say what becomes of its rows. */
final class Destination extends Div {
    private static final long serialVersionUID = 1;

    private final transient Supplier<List<TableInfo>> tables;
    private final TextField name;
    private final RadioButtonGroup<Boolean> append = new RadioButtonGroup<>();

    Destination(String suggestion, Supplier<List<TableInfo>> tables) {
        this.tables = tables;
        name = Fields.text("Table name", suggestion, typed -> {
            append.clear();
            lookForExisting();
        });
        append.setItems(true, false);
        append.setItemLabelGenerator(keep -> keep ? "Append to its rows" : "Start a new version with only these rows");
        append.addThemeVariants(RadioGroupVariant.LUMO_VERTICAL);
        append.addValueChangeListener(event -> Fields.mark(append, null));
        addClassName("form");
        add(name, append);
        lookForExisting();
    }

    /** Empty while a choice is still needed, which the form then points out. */
    Optional<ImportRequest> request(Map<String, String> options, Map<String, Role> roles) {
        boolean exists = lookForExisting();
        if (exists && append.isEmpty()) {
            Fields.mark(append, "Choose one, or type another name.");
            return Optional.empty();
        }
        return Optional.of(new ImportRequest(name.getValue().strip(), exists && append.getValue(), options, roles));
    }

    private boolean lookForExisting() {
        Optional<TableInfo> existing = tables.get().stream()
                .filter(table -> table.name().equalsIgnoreCase(name.getValue().strip()))
                .findFirst();
        existing.ifPresent(table -> append.setLabel("This table exists, with " + Formats.count(table.rows(), "row")));
        append.setVisible(existing.isPresent());
        return existing.isPresent();
    }
}
