package org.polymine.web.internal.console.table;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.textfield.TextField;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.polymine.api.Field;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.service.catalog.ObjectKind;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.rights.Right;
import org.polymine.service.table.Curation;
import org.polymine.service.table.TableInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Notice;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.TableColumn;
import org.polymine.web.internal.console.widget.Terms;

/** A table's columns, with their descriptions and, of the latest version, their default roles to edit. */
final class ColumnsPanel extends Div {
    private static final long serialVersionUID = 1;
    private static final int PAGE_SIZE = 50;

    private final transient Map<String, Role> changed = new LinkedHashMap<>();

    ColumnsPanel(Access access, TableInfo table, Schema schema, boolean latest) {
        Curation.Upkeep upkeep = access.curation().upkeep(access.caller(), table.name());
        Map<String, String> descriptions = new HashMap<>(upkeep.columns());
        NativeButton save = Buttons.primary(Buttons.button(
                tr("Save roles"),
                button -> Background.press(
                        button,
                        () -> access.curation().setRoles(access.caller(), table.name(), changed),
                        version -> {
                            Toast.done(tr("Version {0} has these roles, and later loads will too.", version.version()));
                            Addresses.open(Addresses.table(TableView.reference(version)) + "/columns");
                        },
                        Toast::failure)));
        save.setVisible(false);
        List<TableColumn<Field, ?>> columns = List.of(
                TableColumn.text(tr("Name"), Field::name),
                TableColumn.text(tr("Type"), field -> Terms.word(field.type().id())),
                TableColumn.of(
                        tr("Role"),
                        field -> !latest || !access.may(Right.ANALYST)
                                ? new Text(Terms.word(field.role().id()))
                                : Fields.role(field.name(), changed.getOrDefault(field.name(), field.role()), role -> {
                                    changed.put(field.name(), role);
                                    save.setVisible(true);
                                })),
                TableColumn.of(tr("Description"), field -> {
                    TextField text = Fields.description(
                            access,
                            new ObjectRef(ObjectKind.COLUMN, TableView.reference(table) + "/" + field.name()),
                            tr("Description of {0}", field.name()),
                            descriptions.getOrDefault(field.name(), ""));
                    text.addValueChangeListener(event -> descriptions.put(field.name(), event.getValue()));
                    return text;
                }),
                TableColumn.of(tr("Values"), Field::labels, labels -> Cells.items(labels, 5)));
        addClassName("stack");
        add(
                Markup.div(
                        "inline",
                        Fields.description(
                                access,
                                new ObjectRef(ObjectKind.TABLE, table.name()),
                                tr("Description of the table"),
                                upkeep.description()),
                        save),
                Notice.info().say(table.notes()),
                Markup.div("card flush", new PagedTable<>("column", PAGE_SIZE, columns).show(schema.fields())));
    }
}
