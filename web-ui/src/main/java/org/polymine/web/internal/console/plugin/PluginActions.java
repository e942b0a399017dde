package org.polymine.web.internal.console.plugin;

import com.vaadin.flow.component.confirmdialog.ConfirmDialog;
import com.vaadin.flow.component.html.NativeButton;
import java.util.function.Supplier;
import org.polymine.api.Descriptor;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.service.run.Rehearsals;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.widget.Buttons;

/** The buttons that change a plugin. Pages show the outcome by following the change, as they do anyone else's. */
record PluginActions(Access access) {
    NativeButton rehearse(PluginInfo plugin) {
        return Buttons.button(
                "Rehearse",
                button -> Background.press(
                        button,
                        () -> access.rehearsals().start(access.caller(), exactly(plugin), Rehearsals.DEFAULT_TASKS),
                        report ->
                                Addresses.open(Addresses.rehearsal(report.info().id())),
                        Toast::failure));
    }

    NativeButton promote(PluginInfo plugin) {
        return Buttons.button(
                "Promote",
                button -> change(() -> nowDefault(access.plugins().promote(access.caller(), exactly(plugin)))));
    }

    NativeButton rollBack(String id) {
        return Buttons.button(
                "Roll back", button -> change(() -> nowDefault(access.plugins().rollBack(access.caller(), id))));
    }

    NativeButton toggle(PluginInfo plugin) {
        return toggle(
                exactly(plugin),
                "version " + plugin.version(),
                plugin.enabled() ? "Disable" : "Enable",
                !plugin.enabled());
    }

    NativeButton toggleAll(Descriptor plugin, boolean enable) {
        return toggle(plugin.id(), plugin.title(), enable ? "Enable plugin" : "Disable plugin", enable);
    }

    private NativeButton toggle(String reference, String name, String text, boolean enable) {
        return Buttons.button(
                text,
                button -> change(() -> {
                    access.plugins().setEnabled(access.caller(), reference, enable);
                    return (enable ? "Enabled " : "Disabled ") + name + ".";
                }));
    }

    NativeButton drop(PluginInfo plugin) {
        String effect = plugin.standing() == PluginInfo.Standing.DEFAULT
                ? "It is the default, so another version takes its place, if there is one."
                : "Tasks that pin it cannot run until it is installed again.";
        return removal(
                "Drop",
                "version " + plugin.version(),
                effect,
                "Drop version",
                () -> access.plugins().remove(access.caller(), exactly(plugin)));
    }

    NativeButton removeAll(Descriptor plugin) {
        return removal(
                "Remove",
                plugin.title(),
                "Tasks that use it keep their settings, but cannot run until it is installed again.",
                "Remove plugin",
                () -> {
                    access.plugins().remove(access.caller(), plugin.id());
                    Addresses.open(Addresses.PLUGINS);
                });
    }

    private static NativeButton removal(String verb, String name, String effect, String confirmation, Runnable remove) {
        NativeButton button = Buttons.button(verb, pressed -> {
            ConfirmDialog dialog = new ConfirmDialog();
            dialog.setHeader(verb + " " + name + "?");
            dialog.setText(effect + " Runs under way and stored results are not affected.");
            dialog.setCancelable(true);
            dialog.setConfirmText(confirmation);
            dialog.setConfirmButtonTheme("error primary");
            dialog.addConfirmListener(event -> change(() -> {
                remove.run();
                return "Removed " + name + ".";
            }));
            dialog.open();
        });
        button.addClassName("danger");
        return button;
    }

    private static void change(Supplier<String> work) {
        Background.attempt(work, Toast::done, Toast::failure).run();
    }

    private static String nowDefault(PluginInfo plugin) {
        return "Tasks now use version " + plugin.version() + ", unless they pin another.";
    }

    /** By hash, since another build of the same version may have come since the page was drawn. */
    private static String exactly(PluginInfo plugin) {
        return plugin.descriptor().id() + "@" + plugin.sha256();
    }
}
