package org.polymine.cli.home;

import java.io.IOException;
import java.nio.file.Path;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.Reading;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.task.Names;
import org.polymine.service.cube.SubjectInfo;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Save, list, show and delete a home's subjects.")
public final class SubjectCommands {
    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    public SubjectCommands(Installation installation) {
        this.installation = installation;
    }

    @Command(description = "Check a subject against its tables, and store it in place of any of that name.")
    void save(
            @Parameters(paramLabel = "SUBJECT.yaml", description = "The subject's document.") Path file,
            @Mixin Output output)
            throws IOException {
        Reading.readable(file);
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            output.print(CubeCommands.listing(
                    client.post("subjects", file, SubjectInfo.class).cubes()));
        }
    }

    @Command(description = "Add the subject retail-sample, with its generated tables.")
    void sample(@Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            output.print(CubeCommands.listing(
                    client.post("subjects?sample=true", null, SubjectInfo.class).cubes()));
        }
    }

    @Command(description = "List the subjects.")
    void list(@Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            output.print(new Listing<>(client.list("subjects", SubjectInfo.class))
                    .text("name", SubjectInfo::name)
                    .number("cubes", subject -> subject.cubes().size())
                    .text("description", SubjectInfo::description)
                    .table());
        }
    }

    @Command(description = "Print a subject's document.")
    void show(@Parameters(paramLabel = "NAME", description = "The subject.") String name) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            Terminal.results()
                    .append(client.get(path(name), SubjectInfo.class).document())
                    .flush();
        }
    }

    @Command(description = "Delete a subject with its cubes. Its tables stay.")
    void delete(@Parameters(paramLabel = "NAME", description = "The subject.") String name) throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            client.text("DELETE", path(name), null);
            Terminal.say("Deleted the subject " + name + ".");
        }
    }

    private static String path(String name) {
        return "subjects/" + HomeClient.escaped(Names.word("subject", name));
    }
}
