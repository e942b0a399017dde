package org.polymine.cli.home;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.TaskFile;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.table.Cells;
import org.polymine.engine.task.Names;
import org.polymine.engine.task.TaskReader;
import org.polymine.service.run.RunDetails;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunState;
import org.polymine.service.task.TaskInfo;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Save, list, show, run and delete a home's tasks.")
public final class TaskCommands {

    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    private record PreviewReply(RemoteRows.Page head, long rows, List<String> notes) {}

    public TaskCommands(Installation installation) {
        this.installation = installation;
    }

    @Command(description = "Check a task, and store it as the next revision of the task that it names.")
    void save(@Parameters(paramLabel = "TASK.yaml", description = "The task document.") Path file, @Mixin Output output)
            throws IOException {
        // Its form can be checked before a home is started for it.
        TaskReader.read(TaskFile.read(file));
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            output.print(listing(List.of(client.post("tasks", file, TaskInfo.class))));
        }
    }

    @Command(description = "Show the first rows that one step of a document would give. Nothing is saved or published.")
    void preview(
            @Parameters(index = "0", paramLabel = "TASK.yaml", description = "The task document.") Path file,
            @Parameters(index = "1", paramLabel = "STEP", description = "The step's name.") String step,
            @Mixin Output output)
            throws IOException {
        TaskReader.read(TaskFile.read(file), step);
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            PreviewReply preview = client.post("previews?step=" + HomeClient.escaped(step), file, PreviewReply.class);
            Terminal.notes(preview.notes());
            output.print(preview.head().table());
            Terminal.say(Cells.count(preview.rows(), "row") + " in all.");
        }
    }

    @Command(description = "List the tasks.")
    void list(@Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            List<TaskInfo> tasks = client.list("tasks", TaskInfo.class);
            output.print(listing(tasks));
            tasks.forEach(TaskCommands::noteMissing);
        }
    }

    @Command(description = "Print a task's document.")
    void show(@Parameters(paramLabel = "NAME", description = "The task's name.") String name) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            TaskInfo task = client.get("tasks/" + HomeClient.escaped(Names.task(name)), TaskInfo.class);
            Terminal.results().append(task.document()).flush();
            noteMissing(task);
        }
    }

    @Command(description = "Run a task, and wait for the end.")
    void run(@Parameters(paramLabel = "NAME", description = "The task's name.") String name, @Mixin Output output)
            throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            RunInfo run = client.post("tasks/" + HomeClient.escaped(Names.task(name)) + "/runs", null, RunInfo.class);
            Terminal.say("Run " + run.id() + " is queued.");
            RunDetails ended = client.awaitRun(run.id());
            if (ended.run().state() != RunState.SUCCEEDED) {
                throw new RefusedException(
                        ended.run().state() == RunState.CANCELLED
                                ? "Run " + run.id() + " was cancelled."
                                : "Run " + run.id() + " failed. " + ended.run().message());
            }
            try {
                new RunView(installation, client, ended).print(output, null);
            } catch (RefusedException unprintable) {
                // A script that saw a failure would run the task, and publish, again.
                Terminal.say("Run " + run.id() + " succeeded. " + unprintable.getMessage());
            }
        }
    }

    @Command(description = "Delete a task. Its runs and their results stay.")
    void delete(@Parameters(paramLabel = "NAME", description = "The task's name.") String name) throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            client.text("DELETE", "tasks/" + HomeClient.escaped(Names.task(name)), null);
            Terminal.say("Deleted the task " + name + ".");
        }
    }

    private static void noteMissing(TaskInfo task) {
        Terminal.notes(task.missing().stream()
                .map(plugin -> "The task " + task.name() + " cannot run. " + plugin)
                .toList());
    }

    private static Table listing(List<TaskInfo> tasks) {
        return new Listing<>(tasks)
                .text("name", TaskInfo::name)
                .number("revision", TaskInfo::revision)
                .text("updated", TaskInfo::updated)
                .table();
    }
}
