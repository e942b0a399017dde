package org.polymine.web.internal.console.connection;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Route;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.connection.ConnectionInfo;
import org.polymine.service.connection.Connections;
import org.polymine.service.connection.Connections.DriverInfo;
import org.polymine.service.rights.Right;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.FileDrop;
import org.polymine.web.internal.console.widget.Listing;
import org.polymine.web.internal.console.widget.TableColumn;

/** Lists connections and drivers, and adds both. */
@Route(value = "databases", layout = Frame.class)
public final class ConnectionsView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header(tr("Databases"))
                .byline(
                        tr(
                                "Load tables and queries through JDBC, and write results back. Administrators set connections up."));
        Listing<ConnectionInfo> connections = new Listing<>(
                "connection",
                new EmptyState(
                        Glyph.DATABASE,
                        tr("No connections yet"),
                        tr("Add one below, and then browse its tables and load them.")),
                List.of(
                        TableColumn.of(
                                tr("Name"),
                                connection -> new Div(
                                        Markup.link(Addresses.connection(connection.name()), connection.name()),
                                        Markup.hint(connection.description()))),
                        TableColumn.text(tr("Address"), ConnectionInfo::url),
                        TableColumn.text(tr("User"), ConnectionInfo::user),
                        TableColumn.text(
                                tr("Access"),
                                connection -> connection.writable() ? tr("Read and write") : tr("Read"))));
        DataTable<DriverInfo> drivers = new DataTable<>(
                tr("Drivers"),
                List.of(
                        TableColumn.text(tr("Class|java"), DriverInfo::className),
                        TableColumn.text(tr("Version"), DriverInfo::version),
                        TableColumn.<DriverInfo>of(tr("Action"), this::removal).alignedRight(true)));
        add(
                connections,
                Markup.needs(
                        Right.ADMINISTRATOR,
                        Markup.card(
                                tr("Add a connection"),
                                new ConnectionForm(
                                        access,
                                        Optional.empty(),
                                        saved -> Addresses.open(Addresses.connection(saved.name()))))),
                Markup.card(
                        tr("Drivers"),
                        drivers,
                        Markup.needs(
                                Right.ADMINISTRATOR,
                                new FileDrop<>(
                                        tr("or drop a driver's jar here. It runs with the server's rights."),
                                        Connections.MAX_DRIVER_BYTES,
                                        (name, jar) -> access.connections().addDriver(access.caller(), name, jar),
                                        driver -> Toast.done(tr("Added {0}.", driver.className()))))));
        Live.follow(
                connections,
                access,
                EnumSet.of(Topic.CONNECTIONS),
                () -> access.connections().list(access.caller()),
                connections::show);
        Live.follow(
                drivers,
                access,
                EnumSet.of(Topic.CONNECTIONS),
                () -> access.connections().drivers(access.caller()),
                drivers::show);
    }

    private Component removal(DriverInfo driver) {
        return driver.shipped()
                ? Markup.span("badge", tr("Shipped"))
                : Buttons.small(Markup.needs(
                        Right.ADMINISTRATOR,
                        Buttons.confirming(
                                tr("Remove"),
                                tr("Remove {0}?", driver.className()),
                                () -> new Span(tr("Connections that need it stop working until it is added again.")),
                                () -> {
                                    access.connections().removeDriver(access.caller(), driver.className());
                                    return tr("Removed {0}.", driver.className());
                                },
                                () -> {})));
    }
}
