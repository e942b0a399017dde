package org.polymine.cli.home;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.json.Json;
import org.polymine.service.config.Sizes;
import org.polymine.service.project.Member;
import org.polymine.service.project.ProjectInfo;
import org.polymine.service.project.Projects;
import org.polymine.service.project.Quota;
import org.polymine.service.project.Usage;
import org.polymine.service.rights.Right;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Make projects, give roles in them, and set their quotas.")
public final class ProjectCommands {
    private static final String NONE = "none";

    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    public ProjectCommands(Installation installation) {
        this.installation = installation;
    }

    /** A user or a group. */
    static final class Holder {
        @Option(names = "--user", paramLabel = "NAME", description = "A user.")
        @Nullable
        String user;

        @Option(
                names = "--group",
                paramLabel = "NAME",
                description = "A group of the directory or the identity provider.")
        String group = "";

        Member.Kind kind() {
            return user == null ? Member.Kind.GROUP : Member.Kind.USER;
        }

        String name() {
            return requireNonNullElse(user, group);
        }
    }

    @Command(description = "Make a project.")
    void create(
            @Parameters(index = "0", paramLabel = "PROJECT", description = "The project's name.") String name,
            @Option(names = "--description", paramLabel = "TEXT", defaultValue = "", description = "What it is for.")
                    String description)
            throws IOException {
        try (HomeClient client = lasting(Projects.DEFAULT)) {
            client.sendText("POST", "projects", Json.write(Map.of("name", name, "description", description)));
            Terminal.say("Made the project " + name + ".");
        }
    }

    @Command(description = "List the projects in which you have a role, with their use and their quotas.")
    void list(@Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.in(Projects.DEFAULT))) {
            List<ProjectInfo> projects = client.list("projects", ProjectInfo.class);
            Map<ProjectInfo, Usage> usages = new HashMap<>();
            for (ProjectInfo project : projects) {
                usages.put(project, client.get(pathOf(project.name()) + "/quota/usage", Usage.class));
            }
            output.print(new Listing<>(projects)
                    .text("name", ProjectInfo::name)
                    .text("role", project -> project.role().id())
                    .text(
                            "bytes",
                            project -> requireNonNull(usages.get(project)).bytes())
                    .text("max_bytes", project -> project.quota().bytes())
                    .text("max_running", project -> project.quota().running())
                    .text("max_queued", project -> project.quota().queued())
                    .text("description", ProjectInfo::description)
                    .table());
        }
    }

    @Command(description = "Delete an empty project.")
    void delete(@Parameters(index = "0", paramLabel = "PROJECT", description = "The project's name.") String name)
            throws IOException {
        try (HomeClient client = lasting(Projects.DEFAULT)) {
            client.text("DELETE", pathOf(name), null);
            Terminal.say("Deleted the project " + name + ".");
        }
    }

    @Command(description = "List who has a role in a project.")
    void members(
            @Parameters(index = "0", paramLabel = "PROJECT", description = "The project's name.") String name,
            @Mixin Output output)
            throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.in(name))) {
            output.print(new Listing<>(client.list("members", Member.class))
                    .text("kind", member -> member.kind().id())
                    .text("name", Member::name)
                    .text("role", member -> member.role().id())
                    .table());
        }
    }

    @Command(description = "Give a user or a group a role, in place of any that it had.")
    void grant(
            @Parameters(index = "0", paramLabel = "PROJECT", description = "The project's name.") String name,
            @Parameters(index = "1", paramLabel = "ROLE", description = "viewer, analyst or owner.") String role,
            @ArgGroup(multiplicity = "1") Holder holder)
            throws IOException {
        Right right = Member.ROLES.stream()
                .filter(known -> known.id().equalsIgnoreCase(role))
                .findFirst()
                .orElseThrow(() -> new RefusedException("A role is viewer, analyst or owner, not '" + role + "'."));
        try (HomeClient client = lasting(name)) {
            client.sendText("POST", "members", Json.write(new Member(holder.kind(), holder.name(), right)));
            Terminal.say("The " + holder.kind().id() + " " + holder.name() + " is " + right.id() + " in " + name + ".");
        }
    }

    @Command(description = "Take a user's or a group's role away.")
    void revoke(
            @Parameters(index = "0", paramLabel = "PROJECT", description = "The project's name.") String name,
            @ArgGroup(multiplicity = "1") Holder holder)
            throws IOException {
        try (HomeClient client = lasting(name)) {
            client.text(
                    "DELETE",
                    new Query("members")
                            .with("kind", holder.kind().id())
                            .with("name", holder.name())
                            .toString(),
                    null);
            Terminal.say(
                    "The " + holder.kind().id() + " " + holder.name() + " has no role of its own in " + name + ".");
        }
    }

    @Command(description = "Change a project's limits. The value none lifts one.")
    void quota(
            @Parameters(index = "0", paramLabel = "PROJECT", description = "The project's name.") String name,
            @Option(names = "--storage", paramLabel = "SIZE", description = "For its tables and results, such as 20g.")
                    @Nullable
                    String storage,
            @Option(names = "--running", paramLabel = "N", description = "How many of its runs may go on at once.")
                    @Nullable
                    String running,
            @Option(names = "--queued", paramLabel = "N", description = "How many may wait.") @Nullable String queued)
            throws IOException {
        try (HomeClient client = lasting(Projects.DEFAULT)) {
            Quota old = client.get(pathOf(name), ProjectInfo.class).quota();
            Quota quota = new Quota(
                    limit(storage, old.bytes(), ProjectCommands::size),
                    limit(running, old.running(), ProjectCommands::count),
                    limit(queued, old.queued(), ProjectCommands::count));
            client.sendText("PUT", pathOf(name) + "/quota", Json.write(quota));
            Terminal.say("The limits of " + name + " are: storage "
                    + (quota.bytes() == null ? NONE : Sizes.spell(quota.bytes())) + ", running "
                    + Objects.toString(quota.running(), NONE) + ", queued " + Objects.toString(quota.queued(), NONE)
                    + ".");
        }
    }

    private static <T> @Nullable T limit(@Nullable String typed, @Nullable T old, Function<String, T> parse) {
        return typed == null ? old : typed.equalsIgnoreCase(NONE) ? null : parse.apply(typed);
    }

    private static long size(String typed) {
        return Sizes.parse(typed)
                .orElseThrow(() ->
                        new RefusedException("--storage takes none, or " + Sizes.PERMITTED + "; not '" + typed + "'."));
    }

    private static int count(String typed) {
        if (!typed.matches("[0-9]{1,9}")) {
            throw new RefusedException("--running and --queued take none or a number, not '" + typed + "'.");
        }
        return Integer.parseInt(typed);
    }

    private static String pathOf(String project) {
        return "projects/" + HomeClient.escaped(project);
    }

    private HomeClient lasting(String project) {
        return HomeClient.lasting(installation, homeOption.in(project));
    }
}
