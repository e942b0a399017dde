package org.polymine.web.internal.console.plugin;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import java.util.ArrayList;
import java.util.List;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.TableColumn;
import org.polymine.web.internal.console.widget.Terms;

/** A plugin's versions, each with what can be done to it. */
final class VersionTable {
    private VersionTable() {}

    static DataTable<PluginInfo> of(PluginActions actions) {
        return new DataTable<>(
                tr("Versions"),
                List.of(
                        TableColumn.link(
                                tr("Version"), PluginInfo::version, plugin -> Addresses.plugin(plugin.reference())),
                        TableColumn.of(tr("Standing"), VersionTable::badges),
                        TableColumn.of(
                                tr("Pin it as"), PluginInfo::reference, reference -> Markup.span("mono", reference)),
                        TableColumn.of(tr("Hash"), PluginInfo::sha256, Cells::hash),
                        TableColumn.time(tr("Installed"), PluginInfo::installed),
                        TableColumn.<PluginInfo>of(tr("Actions"), plugin -> buttons(actions, plugin))
                                .alignedRight(true)));
    }

    private static Component badges(PluginInfo plugin) {
        String tone = switch (plugin.standing()) {
            case DEFAULT -> "badge succeeded";
            case CANDIDATE -> "badge running";
            case EARLIER -> "badge";
        };
        Div badges = Markup.div(
                "inline", Markup.span(tone, Terms.label(plugin.standing().id())));
        if (!plugin.enabled()) {
            badges.add(Markup.span("badge cancelled", tr("Disabled")));
        }
        return badges;
    }

    private static Component buttons(PluginActions actions, PluginInfo plugin) {
        List<NativeButton> buttons = new ArrayList<>();
        if (plugin.standing() != PluginInfo.Standing.DEFAULT && plugin.enabled()) {
            buttons.addAll(List.of(actions.rehearse(plugin), actions.promote(plugin)));
        }
        buttons.addAll(List.of(actions.toggle(plugin), actions.drop(plugin)));
        return Markup.div(
                "actions row-actions", buttons.stream().map(Buttons::small).toArray(Component[]::new));
    }
}
