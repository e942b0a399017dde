package org.polymine.web.internal.console.wizard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.polymine.api.Capability;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.MiningFunction;
import org.polymine.api.Role;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.TableColumn;

/** A picker for each role that must be filled, above a table of all columns. The two are kept in step. */
final class RolesForm extends Div {
    private static final long serialVersionUID = 1;
    private static final int PAGE_SIZE = 25;

    private final transient ColumnRoles roles;
    private final transient Descriptor method;
    private final transient Map<Role, ComboBox<String>> pickers = new LinkedHashMap<>();
    private transient Runnable changed = () -> {};
    private final PagedTable<Field> table = new PagedTable<>(
            "column",
            PAGE_SIZE,
            List.of(
                    TableColumn.text("Column", Field::name),
                    TableColumn.text("Type", field -> field.type().id()),
                    TableColumn.of(
                            "Role",
                            field -> Fields.role(field.name(), field.role(), role -> assign(field.name(), role))),
                    TableColumn.of("Use", this::use, use -> Markup.span("muted", use))));

    RolesForm(ColumnRoles roles, Descriptor method, List<Role> needed, List<Role> optional) {
        this.roles = roles;
        this.method = method;
        needed.forEach(role -> pickers.put(role, picker(role, false)));
        optional.forEach(role -> pickers.put(role, picker(role, true)));
        addClassName("stack");
        if (!pickers.isEmpty()) {
            add(Markup.div("field-grid", pickers.values().toArray(Component[]::new)));
        }
        add(table);
        refresh();
    }

    private ComboBox<String> picker(Role role, boolean optional) {
        String label = method.function().readsItems() && role == Role.TARGET ? "Rating" : Formats.label(role.id());
        ComboBox<String> picker = new ComboBox<>(
                label + " column", roles.fields().stream().map(Field::name).toList());
        picker.setClearButtonVisible(optional);
        picker.setPlaceholder(optional ? "None" : "");
        picker.addValueChangeListener(event -> {
            if (event.isFromClient()) {
                if (optional || !picker.isEmpty()) {
                    roles.release(role);
                }
                picker.getOptionalValue().ifPresentOrElse(column -> assign(column, role), this::refresh);
            }
        });
        return picker;
    }

    private void assign(String column, Role role) {
        roles.assign(column, role);
        refresh();
    }

    void whenChanged(Runnable listener) {
        changed = listener;
    }

    private void refresh() {
        changed.run();
        pickers.forEach((role, picker) ->
                picker.setValue(roles.holder(role).map(Field::name).orElse(null)));
        table.show(roles.fields());
    }

    private String use(Field field) {
        if (method.function().readsItems()) {
            return useForItems(field);
        }
        return switch (field.role()) {
            case INPUT -> takes(field) ? "Used" : "Left out: " + method.title() + " cannot take this type";
            case TARGET ->
                method.function().predicts()
                        ? "Predicted"
                        : method.can(Capability.TARGET) ? "Guides the method" : "Not used";
            case WEIGHT -> "How much each row counts";
            default -> "Not used";
        };
    }

    private String useForItems(Field field) {
        MiningFunction function = method.function();
        String holder = function == MiningFunction.ASSOCIATION
                ? "basket"
                : function == MiningFunction.SEQUENCE ? "sequence" : "customer";
        boolean values =
                function == MiningFunction.ASSOCIATION && !pickers.containsKey(Role.ITEM) && !roles.holdsBaskets();
        return switch (field.role()) {
            case TRANSACTION -> "Names the " + holder;
            case ITEM ->
                function == MiningFunction.RECOMMENDATION ? "What the customer took" : "What is in the " + holder;
            case TIME -> function == MiningFunction.SEQUENCE ? "Puts the items in order" : "Not used";
            case WEIGHT -> pickers.containsKey(Role.WEIGHT) ? "How much the basket counts" : "Not used";
            case INPUT, TARGET ->
                values
                        ? (field.type().isQuantity() ? "Its ranges are items" : "Its values are items")
                        : field.role() == Role.TARGET && pickers.containsKey(Role.TARGET)
                                ? "How much the customer liked it"
                                : "Not used";
            default -> "Not used";
        };
    }

    private boolean takes(Field field) {
        return field.type() != FieldType.ITEMS
                && method.can(field.type().isQuantity() ? Capability.NUMERIC_INPUTS : Capability.NOMINAL_INPUTS);
    }
}
