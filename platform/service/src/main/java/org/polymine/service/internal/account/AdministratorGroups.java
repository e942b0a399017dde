package org.polymine.service.internal.account;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.polymine.service.account.Identity;
import org.polymine.service.account.Provider;
import org.polymine.service.config.Configuration;

/** The groups whose members administer, by {@link Roster#key}. */
public record AdministratorGroups(Set<String> keys) {
    private static final String SETTING = "administrator-groups";

    static AdministratorGroups of(Configuration settings) {
        if (settings.text(SETTING).contains("=")) {
            throw settings.wrong(SETTING, "plain names, such as admins for cn=admins,ou=groups,dc=example,dc=com");
        }
        return new AdministratorGroups(
                settings.list(SETTING).stream().map(Roster::key).collect(toSet()));
    }

    boolean includeAny(List<String> groups) {
        return groups.stream().map(Roster::key).anyMatch(keys::contains);
    }

    /** Groups are stored one on a line, so a name with a line break in it would come back as two. It does not count. */
    public Identity identity(Provider provider, String subject, String name, Stream<String> given) {
        List<String> groups = given.filter(group -> !group.isBlank() && !group.matches("(?s).*(\\p{Cc}|\\R).*"))
                .distinct()
                .sorted()
                .toList();
        return new Identity(provider, subject, name, groups, includeAny(groups));
    }
}
