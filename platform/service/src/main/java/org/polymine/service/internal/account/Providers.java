package org.polymine.service.internal.account;

import java.util.Optional;
import java.util.Set;
import org.polymine.service.Settings;
import org.polymine.service.config.Configuration;
import org.polymine.service.internal.ldap.Directory;
import org.polymine.service.internal.ldap.LdapSettings;
import org.polymine.service.internal.oidc.OidcSettings;
import org.polymine.service.internal.oidc.OpenIdProvider;

/** Who vouches for users besides Polymine itself. A library is loaded only where its provider is set. */
public record Providers(
        AdministratorGroups administrators, Optional<Directory> directory, Optional<OpenIdProvider> openId) {
    /** A single command signs nobody in, and may lack the server's secrets. */
    public static Providers of(Settings home) {
        if (!home.server()) {
            return new Providers(new AdministratorGroups(Set.of()), Optional.empty(), Optional.empty());
        }
        Configuration settings = home.configuration();
        AdministratorGroups administrators = AdministratorGroups.of(settings);
        return new Providers(
                administrators,
                settings.find("ldap-url").map(set -> new Directory(LdapSettings.of(settings), administrators)),
                settings.find("oidc-issuer").map(set -> new OpenIdProvider(OidcSettings.of(settings), administrators)));
    }
}
