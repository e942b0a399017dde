package org.polymine.cli;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.polymine.cli.file.AlgorithmsCommand;
import org.polymine.cli.file.ApplyCommand;
import org.polymine.cli.file.CompareCommand;
import org.polymine.cli.file.EvaluateCommand;
import org.polymine.cli.file.ExportCommand;
import org.polymine.cli.file.InspectCommand;
import org.polymine.cli.file.MineCommand;
import org.polymine.cli.file.RetestCommand;
import org.polymine.cli.file.RunCommand;
import org.polymine.cli.file.ShowCommand;
import org.polymine.cli.home.AlertCommands;
import org.polymine.cli.home.AlertRuleCommands;
import org.polymine.cli.home.AuditCommands;
import org.polymine.cli.home.BackupCommand;
import org.polymine.cli.home.CatalogCommands;
import org.polymine.cli.home.CheckCommand;
import org.polymine.cli.home.ConnectionCommands;
import org.polymine.cli.home.CubeCommands;
import org.polymine.cli.home.DriverCommands;
import org.polymine.cli.home.ExploreCommands;
import org.polymine.cli.home.FinishBuildCommand;
import org.polymine.cli.home.HistoryCommands;
import org.polymine.cli.home.HomeOption;
import org.polymine.cli.home.KnownCommands;
import org.polymine.cli.home.ModelCommands;
import org.polymine.cli.home.PluginCommands;
import org.polymine.cli.home.ProjectCommands;
import org.polymine.cli.home.RestoreCommand;
import org.polymine.cli.home.RunsCommands;
import org.polymine.cli.home.ScheduleCommands;
import org.polymine.cli.home.ServeCommand;
import org.polymine.cli.home.SubjectCommands;
import org.polymine.cli.home.TableCommands;
import org.polymine.cli.home.TaskCommands;
import org.polymine.cli.home.TokenCommands;
import org.polymine.cli.home.UserCommands;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.work.Failures;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Parses a command and runs it. The exit status is 0 when done, 1 when failed or refused, and 2 for wrong usage. */
@Component(property = "polymine.program=cli")
@Command(
        name = "polymine",
        description = "Mines files, and serves or manages a home.",
        footer = "%nUse polymine COMMAND --help for a command's options.")
public final class Program implements ToIntFunction<List<String>> {
    private final Installation installation;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    @Activate
    public Program(BundleContext container) {
        this.installation = new Installation(container);
    }

    private Map<String, Supplier<Object>> commands() {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("algorithms", () -> new AlgorithmsCommand(installation));
        commands.put("inspect", InspectCommand::new);
        commands.put("mine", () -> new MineCommand(installation));
        commands.put("evaluate", () -> new EvaluateCommand(installation));
        commands.put("compare", () -> new CompareCommand(installation));
        commands.put("show", () -> new ShowCommand(installation));
        commands.put("apply", () -> new ApplyCommand(installation));
        commands.put("retest", () -> new RetestCommand(installation));
        commands.put("export", () -> new ExportCommand(installation));
        commands.put("run", () -> new RunCommand(installation));
        commands.put("serve", () -> new ServeCommand(installation));
        commands.put("table", () -> new TableCommands(installation));
        commands.put("history", () -> new HistoryCommands(installation));
        commands.put("explore", () -> new ExploreCommands(installation));
        commands.put("connection", () -> new ConnectionCommands(installation));
        commands.put("driver", () -> new DriverCommands(installation));
        commands.put("subject", () -> new SubjectCommands(installation));
        commands.put("cube", () -> new CubeCommands(installation));
        commands.put("catalog", () -> new CatalogCommands(installation));
        commands.put("task", () -> new TaskCommands(installation));
        commands.put("runs", () -> new RunsCommands(installation));
        commands.put("model", () -> new ModelCommands(installation));
        commands.put("known", () -> new KnownCommands(installation));
        commands.put("plugin", () -> new PluginCommands(installation));
        commands.put("schedule", () -> new ScheduleCommands(installation));
        commands.put("alert", () -> new AlertCommands(installation));
        commands.put("alert-rule", () -> new AlertRuleCommands(installation));
        commands.put("token", () -> new TokenCommands(installation));
        commands.put("user", () -> new UserCommands(installation));
        commands.put("project", () -> new ProjectCommands(installation));
        commands.put("audit", () -> new AuditCommands(installation));
        commands.put("backup", () -> new BackupCommand(installation));
        commands.put("restore", () -> new RestoreCommand(installation));
        commands.put("check", () -> new CheckCommand(installation));
        commands.put("finish-build", () -> new FinishBuildCommand(installation));
        return commands;
    }

    @Override
    public int applyAsInt(List<String> typed) {
        List<String> arguments = HomeOption.afterCommand(typed);
        CommandLine parser = new CommandLine(this);
        parser.getCommandSpec().version("Polymine " + installation.version());
        Map<String, Supplier<Object>> commands = commands();
        // Reading every command's annotations takes longer than mining a small file.
        if (!arguments.isEmpty() && commands.containsKey(arguments.get(0))) {
            commands.keySet().retainAll(arguments.subList(0, 1));
        }
        commands.forEach((name, command) -> parser.addSubcommand(name, command.get()));
        parser.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(110)
                .setOut(new PrintWriter(Terminal.results(), true))
                .setParameterExceptionHandler((usage, parsed) -> wrongUsage(usage, arguments))
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure));
        try {
            return parser.execute(arguments.toArray(String[]::new));
        } catch (VirtualMachineError | LinkageError failure) {
            return failed(failure);
        }
    }

    private static int wrongUsage(ParameterException usage, List<String> arguments) {
        CommandLine command = usage.getCommandLine();
        if (arguments.isEmpty()) {
            command.usage(command.getErr());
        } else {
            Terminal.say(String.valueOf(usage.getMessage()));
            CommandLine.UnmatchedArgumentException.printSuggestions(usage, command.getErr());
            Terminal.say("See " + command.getCommandSpec().qualifiedName() + " --help.");
        }
        return CommandLine.ExitCode.USAGE;
    }

    private static int failed(Throwable thrown) {
        // An Error in a command that is a method comes wrapped.
        Throwable failure = thrown instanceof CommandLine.ExecutionException && thrown.getCause() != null
                ? thrown.getCause()
                : thrown;
        if (Terminal.isBrokenPipe(failure)) {
            return CommandLine.ExitCode.OK;
        }
        Failures.describe(failure).lines().forEach(Terminal::say);
        if (System.getenv("POLYMINE_DEBUG") != null) {
            failure.printStackTrace(System.err);
        }
        return CommandLine.ExitCode.SOFTWARE;
    }
}
