package org.polymine.service.internal.account;

import static java.util.stream.Collectors.toMap;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.MetadataStore;
import org.polymine.metadata.project.SavedProject;
import org.polymine.metadata.user.User;
import org.polymine.service.ForbiddenException;
import org.polymine.service.NotFoundException;
import org.polymine.service.account.Caller;
import org.polymine.service.project.Member;
import org.polymine.service.rights.Right;

/** Who may do what, as it stands at this moment. */
public final class Rights {
    /** Whoever can read the home's token file. No account can have this name. */
    public static final Caller COMMAND_LINE = new Caller("(command line)");

    private final MetadataStore metadata;
    private final Roster roster;
    private volatile Map<String, Project> projects = Map.of();

    private record Project(SavedProject saved, List<Member> members) {}

    public Rights(MetadataStore metadata, Roster roster) {
        this.metadata = metadata;
        this.roster = roster;
        reload();
    }

    /** After any change to projects or their members. */
    public synchronized void reload() {
        projects = metadata.call(home -> home.projects().all().stream()
                .collect(toMap(SavedProject::name, saved -> new Project(saved, membersOf(home.in(saved.number()))))));
    }

    public static List<Member> membersOf(Metadata project) {
        return project.projects().members().stream()
                .map(saved ->
                        new Member(Member.Kind.valueOf(saved.kind()), saved.holder(), Right.valueOf(saved.role())))
                .toList();
    }

    /** By name. */
    public List<SavedProject> projects() {
        return projects.values().stream()
                .map(Project::saved)
                .sorted(Comparator.comparing(SavedProject::name))
                .toList();
    }

    public boolean hasProject(String name) {
        return projects.containsKey(name);
    }

    public SavedProject projectOf(Caller caller) {
        return Optional.ofNullable(projects.get(caller.project()))
                .map(Project::saved)
                .orElseThrow(() -> new NotFoundException("There is no project '" + caller.project() + "'."));
    }

    /** The highest that a caller has in their project. Empty where they are not signed in. */
    public Optional<Right> of(Caller caller) {
        return isCommandLine(caller.name())
                ? Optional.of(Right.ADMINISTRATOR)
                : roster.behind(caller).map(user -> of(user, caller.project()));
    }

    private static boolean isCommandLine(String name) {
        return name.equals(COMMAND_LINE.name());
    }

    private Right of(User user, String project) {
        return user.administrator()
                ? Right.ADMINISTRATOR
                : Stream.ofNullable(projects.get(project))
                        .flatMap(found -> found.members().stream())
                        .filter(member -> (member.kind() == Member.Kind.USER
                                        ? Stream.of(user.name())
                                        : user.groups().stream())
                                .anyMatch(name -> Roster.key(name).equals(Roster.key(member.name()))))
                        .map(Member::role)
                        .max(Comparator.naturalOrder())
                        .orElse(Right.USER);
    }

    public boolean has(Caller caller, Right needed) {
        return of(caller).filter(right -> right.includes(needed)).isPresent();
    }

    /** For work that is done on a user's behalf while they are away. */
    public boolean mayRun(String user, String project) {
        return has(roster.callerOf(user).in(project), Right.ANALYST);
    }

    /** To one without a role, a project that exists looks like one that does not. */
    public void require(Caller caller, Right needed) {
        Right held = of(caller).orElseThrow(() -> new ForbiddenException("Sign in first."));
        if (held.includes(needed)) {
            return;
        }
        throw new ForbiddenException(
                needed == Right.ADMINISTRATOR
                        ? "Only an administrator may do this."
                        : held == Right.USER
                                ? "You have no role in a project '" + caller.project()
                                        + "'. Name one of yours, or ask its owner for a role."
                                : "This needs the role " + needed.id() + " in the project '" + caller.project()
                                        + "', and yours is " + held.id() + ".");
    }
}
