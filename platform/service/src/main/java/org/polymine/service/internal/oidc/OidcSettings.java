package org.polymine.service.internal.oidc;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.polymine.service.config.Configuration;
import org.polymine.service.config.Hosts;
import org.polymine.service.internal.account.Authorities;

/** Polymine's client at the provider. The resource {@code polymine.properties} explains each setting. */
public record OidcSettings(
        String issuer,
        String clientId,
        Optional<String> clientSecret,
        SSLContext trust,
        List<String> scopes,
        String nameClaim,
        String groupsClaim,
        String label,
        Duration trustTime) {
    public static OidcSettings of(Configuration settings) {
        String host = Hosts.webAddress(settings, "oidc-issuer").getHost();
        return new OidcSettings(
                // Providers show the address of their description more often than the issuer itself.
                settings.text("oidc-issuer").replaceFirst("/\\.well-known/openid-configuration$", ""),
                settings.find("oidc-client-id")
                        .orElseThrow(() -> settings.wrong(
                                "oidc-client-id", "Polymine's client at the provider, since oidc-issuer is set")),
                settings.find("oidc-client-secret"),
                Authorities.of(settings, "oidc-ca-file"),
                Stream.of(("openid " + settings.text("oidc-scopes")).split("[,\\s]+"))
                        .distinct()
                        .toList(),
                settings.text("oidc-name-claim"),
                settings.text("oidc-groups-claim"),
                settings.find("oidc-label").orElse(host),
                settings.time("oidc-trust-time"));
    }

    @Override
    public String toString() {
        return "OpenID Connect at " + issuer;
    }
}
