package org.polymine.web.internal.console.plugin;

import static java.util.Objects.requireNonNullElse;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.confirmdialog.ConfirmDialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.router.Route;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.polymine.api.Descriptor;
import org.polymine.api.Parameter;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.PageHeader;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.Facts;
import org.polymine.web.internal.console.widget.Notice;
import org.polymine.web.internal.console.widget.TableColumn;

/** One method: what it takes, where it comes from, and its parameters. */
@Route(value = "plugins/:id", layout = Frame.class)
public final class PluginView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        String id = parameter("id");
        Descriptor first = access.plugins().get(access.caller(), id).descriptor();
        NativeButton remove = Buttons.button("Remove", button -> confirmRemoval(first));
        remove.addClassName("danger");
        PageHeader header =
                header(first.title()).within("Plugins", Addresses.PLUGINS).actions(remove);
        Div body = Markup.div("stack");
        add(body);
        Live.follow(body, access, EnumSet.of(Topic.PLUGINS), () -> find(id), found -> {
            remove.setVisible(found.isPresent());
            found.ifPresentOrElse(
                    plugin -> {
                        header.byline(plugin.descriptor().summary());
                        Markup.replace(body, parameters(plugin.parameters()), Markup.card("About", facts(plugin)));
                    },
                    () -> Markup.replace(body, Notice.warning().say("This plugin has been removed.")));
        });
    }

    private Optional<PluginInfo> find(String id) {
        return access.plugins().list(access.caller()).stream()
                .filter(plugin -> plugin.descriptor().id().equals(id))
                .findFirst();
    }

    private static Facts facts(PluginInfo plugin) {
        Descriptor descriptor = plugin.descriptor();
        List<String> takes = descriptor.capabilities().stream()
                .map(capability -> capability.name().toLowerCase(Locale.ROOT).replace('_', ' '))
                .toList();
        Facts facts = new Facts()
                .fact("Id", Markup.span("mono", descriptor.id()))
                .fact("Function", descriptor.function().id());
        if (!takes.isEmpty()) {
            facts.fact("Takes", Cells.items(takes));
        }
        return facts.fact("Defined in", descriptor.citation())
                .fact("Version", plugin.version() + (plugin.builtIn() ? ", built in" : ""))
                .fact("Installed", Markup.time(plugin.installed()))
                .fact("SHA-256", Markup.span("mono", plugin.sha256()));
    }

    private static Component parameters(List<Parameter> parameters) {
        if (parameters.isEmpty()) {
            return Markup.card("Parameters", Markup.hint("This method has none."));
        }
        DataTable<Parameter> table = new DataTable<>(
                "Parameters",
                List.of(
                        TableColumn.of("Name", parameter -> Markup.span("mono nowrap", parameter.name())),
                        TableColumn.text("Meaning", Parameter::help),
                        TableColumn.text("Values", Parameter::permitted),
                        TableColumn.text(
                                "Default", parameter -> requireNonNullElse(parameter.defaultValue(), "none"))));
        return Markup.card("Parameters", table.show(parameters));
    }

    private void confirmRemoval(Descriptor descriptor) {
        ConfirmDialog dialog = new ConfirmDialog();
        dialog.setHeader("Remove " + descriptor.title() + "?");
        dialog.setText("Tasks that use it cannot run until it is installed again."
                + " Runs under way and stored results are not affected.");
        dialog.setCancelable(true);
        dialog.setConfirmText("Remove plugin");
        dialog.setConfirmButtonTheme("error primary");
        dialog.addConfirmListener(event -> {
            access.plugins().remove(access.caller(), descriptor.id());
            Toast.done("Removed " + descriptor.title() + ".");
            Addresses.open(Addresses.PLUGINS);
        });
        dialog.open();
    }
}
