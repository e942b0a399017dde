package org.polymine.web.internal.console.plugin;

import static java.util.Objects.requireNonNullElse;

import com.vaadin.flow.component.Component;
import java.util.List;
import java.util.Locale;
import org.polymine.api.Descriptor;
import org.polymine.api.Parameter;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.Facts;
import org.polymine.web.internal.console.widget.TableColumn;

/** What one version of a plugin says of itself. */
final class PluginFacts {
    private static final String UNSTATED = "not stated";

    private PluginFacts() {}

    static Component about(PluginInfo plugin) {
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
        facts.fact("Citation", descriptor.citation())
                .fact("Author", requireNonNullElse(plugin.author(), UNSTATED))
                .fact("Licence", requireNonNullElse(plugin.licence(), UNSTATED))
                .fact("SHA-256", Markup.span("mono", plugin.sha256()));
        return Markup.card("About version " + plugin.version() + (plugin.builtIn() ? ", built in" : ""), facts);
    }

    static Component parameters(PluginInfo plugin) {
        if (plugin.parameters().isEmpty()) {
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
        return Markup.card("Parameters", table.show(plugin.parameters()));
    }
}
