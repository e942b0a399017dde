package org.polymine.web.internal.console.table;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.Route;
import java.util.List;
import java.util.function.Consumer;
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
import org.polymine.web.internal.console.widget.Confirmation;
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
        header(tr("Write {0} to a database", table.name()))
                .within(table.name(), Addresses.table(table.name()))
                .byline(tr(
                        "All {0} of version {1} are written, or none. Columns match by name.",
                        Formats.count(table.rows(), "row"), table.version()));
        List<String> writable = access.connections().list(access.caller()).stream()
                .filter(ConnectionInfo::writable)
                .map(ConnectionInfo::name)
                .toList();
        if (writable.isEmpty()) {
            add(new EmptyState(
                    Glyph.DATABASE,
                    tr("No connection allows writing"),
                    tr("An administrator can add one."),
                    Markup.link(Addresses.CONNECTIONS, tr("See the databases"))));
            return;
        }
        ComboBox<String> connection = Fields.choice(tr("Connection"), writable, writable.get(0), chosen -> {});
        TextField name = Fields.text(tr("Table"), table.name().replace('.', '_'), typed -> {});
        name.setHelperText(tr("As TABLE or SCHEMA.TABLE. It is created where it is not there."));
        RadioButtonGroup<Tables.WriteMode> mode =
                new RadioButtonGroup<>(tr("Where it is there already"), List.of(Tables.WriteMode.values()));
        mode.setItemLabelGenerator(choice -> switch (choice) {
            case CREATE -> tr("Stop");
            case APPEND -> tr("Append to its rows");
            case REPLACE -> tr("Delete its rows first");
        });
        mode.setValue(Tables.WriteMode.CREATE);
        Notice failure = Notice.error();
        Consumer<NativeButton> send = button -> Background.press(
                button,
                () -> {
                    access.tables()
                            .exportTo(
                                    access.caller(),
                                    TableView.reference(table),
                                    connection.getOptionalValue().orElse(""),
                                    name.getValue(),
                                    mode.getValue());
                    return tr("Wrote {0} to {1}.", Formats.count(table.rows(), "row"), name.getValue());
                },
                outcome -> {
                    Toast.done(outcome);
                    Addresses.open(Addresses.table(table.name()));
                },
                failure::say);
        NativeButton write = Buttons.primary(Buttons.button(tr("Write"), button -> {
            if (mode.getValue() == Tables.WriteMode.REPLACE) {
                Confirmation.ask(
                        tr("Delete the rows of {0}?", name.getValue()),
                        new Span(tr("They are deleted in the database, and Polymine keeps no copy.")),
                        tr("Yes, delete and write"),
                        () -> send.accept(button));
            } else {
                send.accept(button);
            }
        }));
        add(Markup.div("card", Markup.div("field-grid", connection, name), mode, failure, new Div(write)));
    }
}
