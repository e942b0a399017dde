package org.polymine.web.internal.console.table;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.Route;
import java.util.List;
import org.polymine.service.connection.ConnectionInfo;
import org.polymine.service.table.TableInfo;
import org.polymine.service.table.Tables;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Notice;

/** Writes a table version into a database. */
@Route(value = "send/:reference", layout = Frame.class)
public final class SendView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        TableInfo table = access.tables().get(access.caller(), parameter("reference"));
        header("Write " + table.name() + " to a database")
                .within(table.name(), Addresses.table(table.name()))
                .byline("All " + Formats.count(table.rows(), "row") + " of version " + table.version()
                        + " are written, or none. Columns match by name.");
        List<String> writable = access.connections().list(access.caller()).stream()
                .filter(ConnectionInfo::writable)
                .map(ConnectionInfo::name)
                .toList();
        if (writable.isEmpty()) {
            add(new EmptyState(
                    Glyph.DATABASE,
                    "No connection allows writing",
                    "An administrator can add one.",
                    Markup.link(Addresses.CONNECTIONS, "See the databases")));
            return;
        }
        ComboBox<String> connection = Fields.choice("Connection", writable, writable.get(0), chosen -> {});
        TextField name = Fields.text("Table", table.name().replace('.', '_'), typed -> {});
        name.setHelperText("As TABLE or SCHEMA.TABLE. It is created where it is not there.");
        RadioButtonGroup<Tables.WriteMode> mode =
                new RadioButtonGroup<>("Where it is there already", List.of(Tables.WriteMode.values()));
        mode.setItemLabelGenerator(choice -> switch (choice) {
            case CREATE -> "Stop";
            case APPEND -> "Append to its rows";
            case REPLACE -> "Delete its rows first";
        });
        mode.setValue(Tables.WriteMode.CREATE);
        Notice failure = Notice.error();
        NativeButton write = Buttons.primary(Buttons.button(
                "Write",
                button -> Background.press(
                        button,
                        () -> {
                            access.tables()
                                    .exportTo(
                                            access.caller(),
                                            TableView.reference(table),
                                            connection.getOptionalValue().orElse(""),
                                            name.getValue(),
                                            mode.getValue());
                            return "Wrote " + Formats.count(table.rows(), "row") + " to " + name.getValue() + ".";
                        },
                        outcome -> {
                            Toast.done(outcome);
                            Addresses.open(Addresses.table(table.name()));
                        },
                        failure::say)));
        add(Markup.div("card", Markup.div("field-grid", connection, name), mode, failure, new Div(write)));
    }
}
