package org.polymine.service.internal;

import com.unboundid.ldap.listener.InMemoryDirectoryServer;
import com.unboundid.ldap.listener.InMemoryDirectoryServerConfig;
import com.unboundid.ldap.listener.InMemoryListenerConfig;
import com.unboundid.ldap.sdk.OperationType;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A directory on loopback, which only its service account may search. */
public final class Staff implements AutoCloseable {
    public static final String PEOPLE = "ou=people,dc=example,dc=com";
    public static final String GROUPS = "ou=groups,dc=example,dc=com";
    public static final String PASSWORD = "pässword of a user";

    public final InMemoryDirectoryServer server;

    /** With a plain listener called {@code plain}, and any others. */
    public Staff(InMemoryListenerConfig... others) throws Exception {
        InMemoryDirectoryServerConfig config = new InMemoryDirectoryServerConfig("dc=example,dc=com");
        config.setSchema(null);
        config.addAdditionalBindCredentials("cn=search", "search secret");
        config.setAuthenticationRequiredOperationTypes(OperationType.SEARCH);
        config.setListenerConfigs(Stream.concat(
                        Stream.of(InMemoryListenerConfig.createLDAPConfig(
                                "plain", InetAddress.getLoopbackAddress(), 0, null)),
                        Stream.of(others))
                .toList());
        server = new InMemoryDirectoryServer(config);
        for (String dn : List.of("dc=example,dc=com", PEOPLE, GROUPS)) {
            server.add("dn: " + dn, "objectClass: top");
        }
        server.startListening();
    }

    public static String dn(String name) {
        return "uid=" + name + "," + PEOPLE;
    }

    public void add(String name, String... attributes) throws Exception {
        server.add(Stream.concat(
                        Stream.of("dn: " + dn(name), "objectClass: person", "userPassword: " + PASSWORD),
                        Stream.of(attributes))
                .toArray(String[]::new));
    }

    /** Those that work, under some changes of the form {@code name=value}. */
    public Map<String, String> settings(String... changes) {
        Map<String, String> settings = new HashMap<>(Map.of(
                "ldap-url",
                "ldap://localhost:" + server.getListenPort("plain"),
                "ldap-bind-dn",
                "cn=search",
                "ldap-bind-password",
                "search secret",
                "ldap-user-base",
                PEOPLE,
                "ldap-group-base",
                GROUPS,
                "administrator-groups",
                "Admins"));
        Stream.of(changes).map(change -> change.split("=", 2)).forEach(change -> settings.put(change[0], change[1]));
        return settings;
    }

    @Override
    public void close() {
        server.shutDown(true);
    }
}
