package org.polymine.service.internal.ldap;

import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPURL;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import org.polymine.service.config.Configuration;
import org.polymine.service.config.Hosts;
import org.polymine.service.internal.account.Authorities;

/**
 * How to ask the directory. The resource {@code polymine.properties} explains each setting.
 *
 * @param groupFilter empty where groups come from {@code memberOf}
 */
public record LdapSettings(
        List<LDAPURL> servers,
        boolean startTls,
        SSLContext trust,
        String bindDn,
        String bindPassword,
        DN userBase,
        String userFilter,
        String nameAttribute,
        List<String> idAttributes,
        DN groupBase,
        Optional<String> groupFilter,
        Duration timeLimit,
        Duration recheck) {
    private static final List<String> USUAL_IDS = List.of("entryUUID", "objectGUID", "nsUniqueId");
    private static final Pattern PLACE = Pattern.compile("\\{(name|dn)}");

    public static LdapSettings of(Configuration settings) {
        List<LDAPURL> servers = serversOf(settings);
        if (settings.find("ldap-bind-dn").isPresent()
                != settings.find("ldap-bind-password").isPresent()) {
            throw settings.wrong(
                    settings.find("ldap-bind-dn").isPresent() ? "ldap-bind-password" : "ldap-bind-dn",
                    "given, since ldap-bind-dn and ldap-bind-password go together");
        }
        return new LdapSettings(
                servers,
                startTlsOf(settings, servers),
                Authorities.of(settings, "ldap-ca-file"),
                settings.text("ldap-bind-dn"),
                settings.text("ldap-bind-password"),
                baseOf(settings, "ldap-user-base", "ou=people"),
                filterOf(settings, "ldap-user-filter", "name", "(uid={name})"),
                attributeOf(settings, "ldap-name-attribute"),
                settings.find("ldap-id-attribute").isPresent()
                        ? List.of(attributeOf(settings, "ldap-id-attribute"))
                        : USUAL_IDS,
                baseOf(settings, "ldap-group-base", "ou=groups"),
                settings.find("ldap-group-filter")
                        .map(set -> filterOf(settings, "ldap-group-filter", "name|dn", "(member={dn})")),
                settings.time("ldap-time-limit"),
                settings.time("ldap-recheck"));
    }

    private static List<LDAPURL> serversOf(Configuration settings) {
        String permitted = "addresses such as ldaps://ldap.example.com, with no base after the host";
        List<LDAPURL> servers = new ArrayList<>();
        for (String address : settings.text("ldap-url").split("[,\\s]+", -1)) {
            try {
                if (!address.matches("(?i)ldaps?://[^/:?@][^/?@]*/?")) {
                    throw settings.wrong("ldap-url", permitted);
                }
                servers.add(new LDAPURL(address));
            } catch (LDAPException malformed) {
                throw settings.wrong("ldap-url", permitted);
            }
        }
        return servers;
    }

    private static boolean startTlsOf(Configuration settings, List<LDAPURL> servers) {
        boolean needed = servers.stream().anyMatch(server -> !isLdaps(server) && !Hosts.isLoopback(server.getHost()));
        if (settings.find("ldap-start-tls").isEmpty()) {
            return needed || settings.find("ldap-ca-file").isPresent();
        } else if (needed && !settings.flag("ldap-start-tls")) {
            throw settings.wrong(
                    "ldap-start-tls",
                    "true for an ldap:// address beyond loopback, lest passwords cross the network unencrypted");
        }
        return settings.flag("ldap-start-tls");
    }

    static boolean isLdaps(LDAPURL server) {
        return server.getScheme().equalsIgnoreCase("ldaps");
    }

    private static DN baseOf(Configuration settings, String name, String example) {
        String permitted = "a distinguished name such as " + example + ",dc=example,dc=com";
        try {
            return new DN(settings.find(name).orElseThrow(() -> settings.wrong(name, permitted)));
        } catch (LDAPException malformed) {
            throw settings.wrong(name, permitted);
        }
    }

    private static String attributeOf(Configuration settings, String name) {
        if (!Attribute.nameIsValid(settings.text(name))) {
            throw settings.wrong(name, "the name of one attribute");
        }
        return settings.text(name);
    }

    private static String filterOf(Configuration settings, String name, String places, String example) {
        String permitted = "an LDAP filter such as " + example + ", with {" + places.replace("|", "} or {") + "} in it";
        String given = settings.text(name);
        String filter = given.startsWith("(") ? given : "(" + given + ")";
        String sample = filter.replaceAll("\\{(" + places + ")}", "x");
        try {
            Filter.create(sample);
        } catch (LDAPException malformed) {
            throw settings.wrong(name, permitted);
        }
        if (sample.equals(filter) || sample.contains("{")) {
            throw settings.wrong(name, permitted);
        }
        return filter;
    }

    /** In one pass, so that neither value can be read as a filter's signs or as a place. */
    static Filter fill(String filter, String name, String dn) throws LDAPException {
        return Filter.create(PLACE.matcher(filter)
                .replaceAll(place -> Matcher.quoteReplacement(
                        Filter.encodeValue(place.group(1).equals("dn") ? dn : name))));
    }

    /** Matches whoever may sign in, under any name. */
    Filter anyUser() throws LDAPException {
        return Filter.create(userFilter.replace("{name}", "*"));
    }

    @Override
    public String toString() {
        return "LDAP at " + servers;
    }
}
