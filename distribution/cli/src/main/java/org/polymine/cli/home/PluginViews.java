package org.polymine.cli.home;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.polymine.api.Table;
import org.polymine.cli.file.AlgorithmsCommand;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.table.Cells;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.service.plugin.Plugins;
import org.polymine.service.run.RehearsalReport;
import org.polymine.service.run.RehearsalReport.Trial;

/** Plugins and their rehearsals as tables. */
final class PluginViews {
    private PluginViews() {}

    static Table versions(List<PluginInfo> plugins) {
        return new Listing<>(plugins)
                .text("id", plugin -> plugin.descriptor().id())
                .text("version", PluginInfo::version)
                .text("standing", plugin -> plugin.standing().id())
                .text("enabled", PluginInfo::enabled)
                .text("origin", plugin -> plugin.builtIn() ? "built-in" : "installed")
                .text("sha256", PluginInfo::sha256)
                .table();
    }

    static Map<String, Table> details(PluginInfo plugin, List<PluginInfo> versions, List<Plugins.Use> uses) {
        Map<String, Table> parts = new LinkedHashMap<>();
        parts.put(
                "about",
                new Listing<>(List.of(
                                Map.entry("title", plugin.descriptor().title()),
                                Map.entry("summary", plugin.descriptor().summary()),
                                Map.entry("version", plugin.version()),
                                Map.entry("sha256", plugin.sha256()),
                                Map.entry("author", requireNonNullElse(plugin.author(), "")),
                                Map.entry("licence", requireNonNullElse(plugin.licence(), "")),
                                Map.entry("citation", plugin.descriptor().citation())))
                        .text("name", Map.Entry::getKey)
                        .text("value", Map.Entry::getValue)
                        .table());
        parts.put("versions", versions(versions));
        parts.put("parameters", AlgorithmsCommand.parameters(plugin.parameters()));
        parts.put(
                "tasks",
                new Listing<>(uses)
                        .text("project", Plugins.Use::project)
                        .text("task", Plugins.Use::task)
                        .text("pin", Plugins.Use::pin)
                        .text("version", Plugins.Use::version)
                        .table());
        return parts;
    }

    /** A person gets the sentences below the table, where they do not stretch it. */
    static void print(RehearsalReport report, Output output) throws IOException {
        Listing<Trial> trials = new Listing<>(report.trials())
                .text("project", Trial::project)
                .text("task", Trial::task)
                .text("run", Trial::run)
                .text("from_version", Trial::fromVersion)
                .text("rehearsal_run", Trial::rehearsalRun)
                .text("verdict", trial -> trial.verdict().id())
                .number("seconds_before", trial -> requireNonNullElse(trial.secondsBefore(), Double.NaN))
                .number("seconds_after", trial -> requireNonNullElse(trial.secondsAfter(), Double.NaN));
        if (!output.isForPerson()) {
            trials.text("changes", trial -> String.join(" ", trial.changes()))
                    .text("notes", trial -> String.join(" ", trial.notes()));
        }
        output.print(trials.table());
        for (Trial trial : report.trials()) {
            List<String> sentences = Stream.concat(
                            trial.changes().stream().flatMap(String::lines), trial.notes().stream())
                    .toList();
            if (output.isForPerson() && !sentences.isEmpty()) {
                Terminal.println("");
                Terminal.println("== " + trial.task() + " in " + trial.project());
                for (String sentence : sentences) {
                    Terminal.println(sentence);
                }
            }
        }
        if (report.leftOut() > 0) {
            Terminal.notes(List.of(Cells.count(report.leftOut(), "further task")
                    + " did not fit in the rehearsal. --tasks takes more."));
        }
        Terminal.say("Nothing was published. 'runs compare RUN REHEARSAL_RUN' shows a task's changes in full.");
    }
}
