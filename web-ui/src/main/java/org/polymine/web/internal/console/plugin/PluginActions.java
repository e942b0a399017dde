package org.polymine.web.internal.console.plugin;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import java.util.function.Supplier;
import org.polymine.api.Descriptor;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.service.rights.Right;
import org.polymine.service.run.Rehearsals;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Confirmation;

/** The buttons that change a plugin. Pages show the outcome by following the change, as they do anyone else's. */
record PluginActions(Access access) {
    NativeButton rehearse(PluginInfo plugin) {
        return Markup.needs(
                Right.ADMINISTRATOR,
                Buttons.button(
                        tr("Rehearse"),
                        button -> Background.press(
                                button,
                                () -> access.rehearsals()
                                        .start(access.caller(), exactly(plugin), Rehearsals.DEFAULT_TASKS),
                                report -> Addresses.open(
                                        Addresses.rehearsal(report.info().id())),
                                Toast::failure)));
    }

    NativeButton promote(PluginInfo plugin) {
        return Markup.needs(
                Right.ADMINISTRATOR,
                Buttons.button(
                        tr("Promote"),
                        button ->
                                change(() -> nowDefault(access.plugins().promote(access.caller(), exactly(plugin))))));
    }

    NativeButton rollBack(String id) {
        return Markup.needs(
                Right.ADMINISTRATOR,
                Buttons.button(
                        tr("Roll back"),
                        button -> change(() -> nowDefault(access.plugins().rollBack(access.caller(), id)))));
    }

    NativeButton toggle(PluginInfo plugin) {
        return toggle(
                exactly(plugin),
                tr("version {0}", plugin.version()),
                plugin.enabled() ? tr("Disable") : tr("Enable"),
                !plugin.enabled());
    }

    NativeButton toggleAll(Descriptor plugin, boolean enable) {
        return toggle(plugin.id(), plugin.title(), enable ? tr("Enable plugin") : tr("Disable plugin"), enable);
    }

    private NativeButton toggle(String reference, String name, String text, boolean enable) {
        return Markup.needs(
                Right.ADMINISTRATOR,
                Buttons.button(
                        text,
                        button -> change(() -> {
                            access.plugins().setEnabled(access.caller(), reference, enable);
                            return enable ? tr("Enabled {0}.", name) : tr("Disabled {0}.", name);
                        })));
    }

    NativeButton drop(PluginInfo plugin) {
        String effect = plugin.standing() == PluginInfo.Standing.DEFAULT
                ? tr("It is the default, so another version takes its place, if there is one.")
                : tr("Tasks that pin it cannot run until it is installed again.");
        return removal(
                tr("Drop"),
                tr("version {0}", plugin.version()),
                effect,
                tr("Drop version"),
                () -> access.plugins().remove(access.caller(), exactly(plugin)));
    }

    NativeButton removeAll(Descriptor plugin) {
        return removal(
                tr("Remove"),
                plugin.title(),
                tr("Tasks that use it keep their settings, but cannot run until it is installed again."),
                tr("Remove plugin"),
                () -> {
                    access.plugins().remove(access.caller(), plugin.id());
                    Addresses.open(Addresses.PLUGINS);
                });
    }

    private static NativeButton removal(String verb, String name, String effect, String confirmation, Runnable remove) {
        NativeButton button = Markup.needs(
                Right.ADMINISTRATOR,
                Buttons.button(
                        verb,
                        pressed -> Confirmation.ask(
                                tr("{0} {1}?", verb, name),
                                new Span(effect + " " + tr("Runs under way and stored results are not affected.")),
                                confirmation,
                                () -> change(() -> {
                                    remove.run();
                                    return tr("Removed {0}.", name);
                                }))));
        button.addClassName("danger");
        return button;
    }

    private static void change(Supplier<String> work) {
        Background.attempt(work, Toast::done, Toast::failure).run();
    }

    private static String nowDefault(PluginInfo plugin) {
        return tr("Tasks now use version {0}, unless they pin another.", plugin.version());
    }

    /** By hash, since another build of the same version may have come since the page was drawn. */
    private static String exactly(PluginInfo plugin) {
        return plugin.descriptor().id() + "@" + plugin.sha256();
    }
}
