package org.polymine.web.internal.console.connection;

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
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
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
        header("Databases")
                .byline(
                        "Load tables and queries through JDBC, and write results back. Administrators set connections up.");
        Listing<ConnectionInfo> connections = new Listing<>(
                "connection",
                new Div(),
                List.of(
                        TableColumn.of(
                                "Name",
                                connection -> new Div(
                                        Markup.link(Addresses.connection(connection.name()), connection.name()),
                                        Markup.hint(connection.description()))),
                        TableColumn.text("Address", ConnectionInfo::url),
                        TableColumn.text("User", ConnectionInfo::user),
                        TableColumn.text("Access", connection -> connection.writable() ? "Read and write" : "Read")));
        DataTable<DriverInfo> drivers = new DataTable<>(
                "Drivers",
                List.of(
                        TableColumn.text("Class", DriverInfo::className),
                        TableColumn.text("Version", DriverInfo::version),
                        TableColumn.<DriverInfo>of("Action", this::removal).alignedRight(true)));
        add(
                connections,
                Markup.card(
                        "Add a connection",
                        new ConnectionForm(
                                access, Optional.empty(), saved -> Addresses.open(Addresses.connection(saved.name())))),
                Markup.card(
                        "Drivers",
                        drivers,
                        new FileDrop<>(
                                "or drop a driver's jar here. It runs with the server's rights.",
                                Connections.MAX_DRIVER_BYTES,
                                (name, jar) -> access.connections().addDriver(access.caller(), name, jar),
                                driver -> Toast.done("Added " + driver.className() + "."))));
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
                ? Markup.span("badge", "Shipped")
                : Buttons.small(Buttons.confirming(
                        "Remove",
                        "Remove " + driver.className() + "?",
                        () -> new Span("Connections that need it stop working until it is added again."),
                        () -> {
                            access.connections().removeDriver(access.caller(), driver.className());
                            return "Removed " + driver.className() + ".";
                        },
                        () -> {}));
    }
}
