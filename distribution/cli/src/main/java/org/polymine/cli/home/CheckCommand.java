package org.polymine.cli.home;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.polymine.api.RefusedException;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.Terminal;
import org.polymine.service.backup.Damage;
import org.polymine.service.backup.HomeCheck;
import org.polymine.service.project.Projects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Check a home's metadata and every stored file, and list what is damaged.")
public final class CheckCommand implements Callable<Integer> {
    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    @Mixin
    Output output = new Output();

    public CheckCommand(Installation installation) {
        this.installation = installation;
    }

    @Override
    public Integer call() throws IOException {
        Place place = homeOption.in(Projects.DEFAULT);
        if (place.destination() instanceof Home home) {
            home.requireExisting();
        }
        try (HomeClient client = HomeClient.lasting(installation, place)) {
            HomeCheck check = client.get("home/check", HomeCheck.class);
            boolean sound = check.damage().isEmpty();
            if (!sound || !output.isForPerson()) {
                output.print(new Listing<>(check.damage())
                        .text("project", Damage::project)
                        .text("object", Damage::object)
                        .text("file", Damage::file)
                        .text("problem", Damage::problem)
                        .table());
            }
            if (!sound) {
                throw new RefusedException(
                        "The home is damaged. Put back these files from a backup, or delete what needs them.");
            }
            Terminal.say("The metadata and all " + check.files() + " files are sound.");
        }
        return 0;
    }
}
