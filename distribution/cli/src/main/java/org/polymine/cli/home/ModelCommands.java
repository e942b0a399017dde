package org.polymine.cli.home;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Table;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.task.Names;
import org.polymine.service.model.ModelInfo;
import org.polymine.service.result.ModelFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Name models, choose their champions, and export them.")
public final class ModelCommands {
    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    public ModelCommands(Installation installation) {
        this.installation = installation;
    }

    @Command(description = "List the named models.")
    void list(@Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            output.print(new Listing<>(client.list("models", ModelInfo.class))
                    .text("name", ModelInfo::name)
                    .number("champion", ModelInfo::champion)
                    .number("versions", model -> model.versions().size())
                    .text(
                            "algorithm",
                            model -> model.version(model.champion()).result().algorithm())
                    .text("target", model -> model.version(model.champion()).target())
                    .table());
        }
    }

    @Command(description = "List a model's versions.")
    void show(@Parameters(paramLabel = "NAME", description = "The model.") String name, @Mixin Output output)
            throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            output.print(versions(client.get(path(name), ModelInfo.class)));
        }
    }

    @Command(description = "Make the model of a run's step a new version of a named model.")
    void register(
            @Parameters(paramLabel = "NAME", description = "The model.") String name,
            @Option(names = "--run", required = true, paramLabel = "ID", description = "The run.") long run,
            @Option(names = "--step", required = true, paramLabel = "NAME", description = "Its step.") String step,
            @Option(names = "--champion", description = "Make it the champion at once.") boolean champion,
            @Option(
                            names = "--segment",
                            paramLabel = "NAME",
                            description = "A name for a cluster; repeat it for each, in order.")
                    @Nullable
                    List<String> segments,
            @Mixin Output output)
            throws IOException {
        change(
                path(name) + "?run=" + run + "&step=" + HomeClient.escaped(step) + "&champion=" + champion
                        + requireNonNullElse(segments, List.<String>of()).stream()
                                .map(segment -> "&segment=" + HomeClient.escaped(segment))
                                .collect(joining()),
                output);
    }

    @Command(description = "Make a version the champion.")
    void promote(
            @Parameters(paramLabel = "NAME@VERSION", description = "The version.") String reference,
            @Mixin Output output)
            throws IOException {
        change(path(reference) + "/promote", output);
    }

    @Command(description = "Give the title back to the champion before this one.")
    void rollback(@Parameters(paramLabel = "NAME", description = "The model.") String name, @Mixin Output output)
            throws IOException {
        change(path(name) + "/rollback", output);
    }

    @Command(description = "Remove a version, or a model with all its versions.")
    void remove(@Parameters(paramLabel = "NAME[@VERSION]", description = "What to remove.") String reference)
            throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            client.text("DELETE", path(reference), null);
            Terminal.say("Removed " + reference + ".");
        }
    }

    @Command(description = "Print the champion, or another version, as PMML or SQL.")
    void export(
            @Parameters(paramLabel = "NAME[@VERSION]", description = "The model.") String reference,
            @Option(names = "--as", required = true, paramLabel = "pmml|sql", description = "The language.")
                    ModelFormat format)
            throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            Terminal.results()
                    .append(client.text("GET", path(reference) + "/export?as=" + format.extension(), null))
                    .flush();
        }
    }

    private void change(String path, Output output) throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            output.print(versions(client.post(path, null, ModelInfo.class)));
        }
    }

    private static Table versions(ModelInfo model) {
        return new Listing<>(model.versions())
                .number("version", ModelInfo.Version::number)
                .text("champion", version -> version.number() == model.champion() ? "yes" : "no")
                .text("algorithm", version -> version.result().algorithm())
                .text("task", version -> version.result().task())
                .number("run", version -> (double) version.result().id().run())
                .text("step", version -> version.result().id().step())
                .table();
    }

    private static String path(String reference) {
        Names.model(reference.replaceFirst("@\\d+$", ""));
        return "models/" + HomeClient.escaped(reference);
    }
}
