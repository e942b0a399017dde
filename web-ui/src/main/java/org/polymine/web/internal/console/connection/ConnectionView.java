package org.polymine.web.internal.console.connection;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.polymine.service.connection.ConnectionInfo;
import org.polymine.service.rights.Right;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.LinkTabs;

/** One connection: its tables to browse and load, or its settings. */
@Route(value = "databases/:name/:tab?(settings)", layout = Frame.class)
public final class ConnectionView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        ConnectionInfo connection = access.connections().get(access.caller(), parameter("name"));
        String address = Addresses.connection(connection.name());
        header(connection.name())
                .within(tr("Databases"), Addresses.CONNECTIONS)
                .byline(new Span(connection.url()), new Span(connection.description()))
                .actions(Markup.needs(
                        Right.ADMINISTRATOR,
                        Buttons.confirming(
                                tr("Delete"),
                                tr("Delete the connection {0}?", connection.name()),
                                () -> new Span(tr("The tables that were loaded through it stay.")),
                                () -> {
                                    access.connections().delete(access.caller(), connection.name());
                                    return tr("Deleted {0}.", connection.name());
                                },
                                () -> Addresses.open(Addresses.CONNECTIONS))));
        boolean settings = optionalParameter("tab").isPresent();
        add(
                Markup.needs(
                        Right.ADMINISTRATOR,
                        new LinkTabs(tr("Parts of the connection"))
                                .tab(tr("Browse"), address, !settings)
                                .tab(tr("Settings"), address + "/settings", settings)),
                settings
                        ? Markup.div(
                                "card",
                                new ConnectionForm(access, Optional.of(connection), saved -> Addresses.open(address)))
                        : Background.later(
                                () -> access.connections().tables(access.caller(), connection.name()),
                                tables -> new DatabaseBrowser(access, connection.name(), tables)));
    }
}
