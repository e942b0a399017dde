package org.polymine.cli.home;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Table;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.TaskFile;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.table.Cells;
import org.polymine.engine.task.Names;
import org.polymine.engine.task.TaskReader;
import org.polymine.service.run.RunInfo;
import org.polymine.service.task.DocumentDiff;
import org.polymine.service.task.RevisionInfo;
import org.polymine.service.task.TaskInfo;
import org.polymine.service.task.Template;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Save, find, run, copy and archive a home's tasks, and go back to their revisions.")
public final class TaskCommands {
    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    private record PreviewReply(RemoteRows.Page head, long rows, List<String> notes) {}

    /** The first argument of most of these commands. */
    static final class TaskName {
        @Parameters(index = "0", paramLabel = "NAME", description = "The task's name.")
        String name = "";

        String path() {
            return pathOf(name);
        }
    }

    /** Which tasks to list. */
    static final class Filter {
        @Parameters(paramLabel = "WORD", description = "Only tasks whose documents hold all of these.")
        List<String> words = new ArrayList<>();

        @Option(names = "--table", paramLabel = "NAME", description = "Only those that read or publish this table.")
        @Nullable
        String table;

        @Option(names = "--method", paramLabel = "ID", description = "Only those that call this method.")
        @Nullable
        String method;

        @Option(names = "--owner", paramLabel = "USER", description = "Only those that this user saved last.")
        @Nullable
        String owner;

        @Option(names = "--archived", description = "The archived tasks, and not those in use.")
        boolean archived;

        String path() {
            return new Query("tasks")
                    .with("search", String.join(" ", words))
                    .with("table", table)
                    .with("method", method)
                    .with("owner", owner)
                    .with("archived", archived)
                    .toString();
        }
    }

    public TaskCommands(Installation installation) {
        this.installation = installation;
    }

    @Command(
            aliases = "import",
            description = "Check a task, and store it as the next revision of the task that it names.")
    void save(
            @Parameters(paramLabel = "TASK.yaml", description = "The task document.") Path file,
            @Option(
                            names = "--base",
                            paramLabel = "REVISION",
                            description =
                                    "The revision that the file began from, or 0 for a new task. Refuse if another has been saved since.")
                    @Nullable
                    Integer base,
            @Mixin Output output)
            throws IOException {
        // Its form can be checked before a home is started for it.
        TaskReader.read(TaskFile.read(file));
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            TaskInfo task = client.post(new Query("tasks").with("base", base).toString(), file, TaskInfo.class);
            output.print(listing(List.of(task)));
            if (base == null && task.revision() > 1) {
                RevisionInfo before =
                        client.get(pathOf(task.name()) + "/revisions/" + (task.revision() - 1), RevisionInfo.class);
                Terminal.say("Revision " + task.revision() + " took the place of revision " + before.revision()
                        + ", which " + before.owner() + " saved at " + before.saved()
                        + ". 'task diff' shows what changed, and 'task restore' goes back.");
            }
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

    @Command(description = "List the tasks, or search them.")
    void list(@Mixin Filter filter, @Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            List<TaskInfo> tasks = client.list(filter.path(), TaskInfo.class);
            output.print(listing(tasks));
            tasks.forEach(TaskCommands::noteMissing);
        }
    }

    @Command(aliases = "export", description = "Print a task's document, as it was saved.")
    void show(
            @Mixin TaskName named,
            @Option(names = "--revision", paramLabel = "N", description = "An earlier revision.") @Nullable
                    Integer revision)
            throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            if (revision != null) {
                print(client.get(named.path() + "/revisions/" + revision, RevisionInfo.class)
                        .document());
            } else {
                TaskInfo task = client.get(named.path(), TaskInfo.class);
                print(task.document());
                Terminal.say("This is revision " + task.revision() + ". Save an edit of it with --base "
                        + task.revision() + ".");
                noteMissing(task);
            }
        }
    }

    @Command(description = "Run a task, and wait for the end.")
    void run(@Mixin TaskName named, @Mixin RunOptions options, @Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            RunInfo run = client.post(named.path() + "/runs" + options.query(), null, RunInfo.class);
            RunView.follow(installation, client, run, output);
        }
    }

    @Command(description = "List a task's revisions, newest first.")
    void revisions(@Mixin TaskName named, @Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            output.print(new Listing<>(client.list(named.path() + "/revisions", RevisionInfo.class))
                    .number("revision", RevisionInfo::revision)
                    .text("owner", RevisionInfo::owner)
                    .text("saved", RevisionInfo::saved)
                    .table());
        }
    }

    @Command(description = "Show what differs between two revisions.")
    void diff(
            @Mixin TaskName named,
            @Option(names = "--from", paramLabel = "N", description = "The older. Default: the one before the newer.")
                    @Nullable
                    Integer from,
            @Option(names = "--to", paramLabel = "N", description = "The newer. Default: the latest.") @Nullable
                    Integer to)
            throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            Query query = new Query(named.path() + "/diff").with("from", from).with("to", to);
            for (String line : client.get(query.toString(), DocumentDiff.class).lines()) {
                print(line + "\n");
            }
        }
    }

    @Command(description = "Save an earlier revision's document as the next revision.")
    void restore(
            @Mixin TaskName named,
            @Parameters(index = "1", paramLabel = "REVISION", description = "Its number.") int revision,
            @Mixin Output output)
            throws IOException {
        change(named.path() + "/revisions/" + revision + "/restore", output);
    }

    @Command(description = "Copy a task under a new name.")
    void duplicate(
            @Mixin TaskName named,
            @Option(names = "--as", required = true, paramLabel = "NEW", description = "The copy's name.") String copy,
            @Mixin Output output)
            throws IOException {
        change(new Query(named.path() + "/copies").with("as", copy).toString(), output);
    }

    @Command(
            description =
                    "Set a task aside. It keeps its revisions and runs, but is neither run nor changed, and its schedules are paused.")
    void archive(@Mixin TaskName named, @Mixin Output output) throws IOException {
        change(named.path() + "/archive", output);
    }

    @Command(description = "Take a task out of the archive.")
    void unarchive(@Mixin TaskName named, @Mixin Output output) throws IOException {
        change(named.path() + "/unarchive", output);
    }

    @Command(description = "Delete a task, with its schedules and alert rules. Its runs and their results stay.")
    void delete(@Mixin TaskName named) throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            client.text("DELETE", named.path(), null);
            Terminal.say("Deleted the task " + named.name + ".");
        }
    }

    @Command(description = "List the templates, and the questions that each asks.")
    void templates(@Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            List<Template> templates = client.list("templates", Template.class);
            output.print(new Listing<>(templates)
                    .text("id", Template::id)
                    .text("title", Template::title)
                    .text(
                            "asks",
                            template -> template.questions().stream()
                                    .map(Template.Question::id)
                                    .collect(joining(", ")))
                    .table());
            Terminal.notes(templates.stream()
                    .filter(template -> template.problem() != null)
                    .map(template -> template.id() + " cannot be used. " + template.problem())
                    .toList());
        }
    }

    @Command(description = "Fill a template in, and print the task's document. Nothing is saved.")
    void template(
            @Parameters(index = "0", paramLabel = "ID", description = "The template.") String id,
            @Parameters(index = "1..*", paramLabel = "QUESTION=VALUE", description = "The answers.") @Nullable
                    List<String> answers)
            throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            Query query = new Query("templates/" + HomeClient.escaped(id) + "/document")
                    .withEach("answer", answers == null ? List.of() : answers);
            print(client.text("GET", query.toString(), null));
        }
    }

    private void change(String path, Output output) throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            output.print(listing(List.of(client.post(path, null, TaskInfo.class))));
        }
    }

    private static String pathOf(String task) {
        return "tasks/" + HomeClient.escaped(Names.task(task));
    }

    private static void print(String text) throws IOException {
        Terminal.results().append(text).flush();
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
