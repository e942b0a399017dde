package org.polymine.service.internal.ldap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.unboundid.ldap.listener.InMemoryListenerConfig;
import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.Entry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.FutureTask;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.RefusedException;
import org.polymine.service.Settings;
import org.polymine.service.account.Identity;
import org.polymine.service.config.Configuration;
import org.polymine.service.internal.SelfSigned;
import org.polymine.service.internal.Staff;
import org.polymine.service.internal.account.ProviderException;
import org.polymine.service.internal.account.Providers;

class DirectoryTest {
    @TempDir
    static Path home;

    private static Staff staff;

    @BeforeAll
    static void start() throws Exception {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        SSLContext right = SelfSigned.of("localhost", home).server();
        SSLContext misnamed = SelfSigned.of("other.example", home).server();
        staff = new Staff(
                InMemoryListenerConfig.createLDAPConfig("start", loopback, 0, right.getSocketFactory()),
                InMemoryListenerConfig.createLDAPSConfig("ldaps", loopback, 0, right.getServerSocketFactory(), null),
                InMemoryListenerConfig.createLDAPConfig("misnamed-start", loopback, 0, misnamed.getSocketFactory()),
                InMemoryListenerConfig.createLDAPSConfig(
                        "misnamed-ldaps", loopback, 0, misnamed.getServerSocketFactory(), null));
        staff.add(
                "analyst",
                "sn: same",
                "memberOf: cn=Miners\\, EU," + Staff.GROUPS,
                "memberOf: cn=admins,ou=lists,dc=example,dc=com");
        staff.add("operator (night)", "sn: same", "memberOf: CN=admins, OU=Groups, DC=example, DC=com");
        staff.server.add("dn: cn=by-dn," + Staff.GROUPS, "objectClass: top", "member: " + Staff.dn("operator (night)"));
        staff.server.add("dn: cn=by-name," + Staff.GROUPS, "objectClass: top", "memberUid: operator (night)");
    }

    @AfterAll
    static void stop() {
        staff.close();
    }

    private static Directory directory(String... changes) throws IOException {
        Configuration settings = Configuration.read(home, Map.of(), staff.settings(changes));
        return Providers.of(new Settings(home, home, "", true, settings))
                .directory()
                .orElseThrow();
    }

    private static String url(String listener) {
        return "ldap-url=" + (listener.endsWith("ldaps") ? "ldaps" : "ldap") + "://localhost:"
                + staff.server.getListenPort(listener);
    }

    @ParameterizedTest
    @CsvSource({"plain,''", "start,localhost.pem", "ldaps,localhost.pem"})
    void takesOnlyTheRightPassword(String listener, String authority) throws Exception {
        Directory directory = directory(url(listener), "ldap-ca-file=" + authority);
        directory.check();
        Directory.Person person = directory.find(" ANALYST ").orElseThrow();

        assertThat(person.identity().name()).isEqualTo("analyst");
        assertThat(directory.accepts(person, Staff.PASSWORD)).isTrue();
        for (String wrong : List.of("", "\0", "*", "search secret")) {
            assertThat(directory.accepts(person, wrong)).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "start,other.example.pem,ldap-ca-file",
        "ldaps,other.example.pem,ldap-ca-file",
        "ldaps,'',ldap-ca-file",
        "misnamed-start,other.example.pem,ldap-ca-file",
        "misnamed-ldaps,other.example.pem,ldap-ca-file",
        "plain,localhost.pem,does not take StartTLS"
    })
    void sendsNothingToAServerThatCannotProveItself(String listener, String authority, String told) {
        assertThatThrownBy(() ->
                        directory(url(listener), "ldap-ca-file=" + authority).find("analyst"))
                .isInstanceOf(ProviderException.class)
                .hasMessageContaining(told);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "*",
                "ana*",
                "analyst)(uid=*",
                "x)(|(uid=analyst",
                "\\61nalyst",
                "analyst\0",
                "{name}",
                "{dn}",
                "$1",
                " "
            })
    void aTypedNameIsNoFilter(String name) throws Exception {
        assertThat(directory("ldap-user-filter=(&(objectClass=person)(uid={name}))")
                        .find(name))
                .isEmpty();
    }

    @Test
    void onlyGroupsUnderTheBaseCount() throws Exception {
        Identity analyst = directory().find("analyst").orElseThrow().identity();
        assertThat(analyst.groups()).containsExactly("Miners, EU");
        assertThat(analyst.administrator()).isFalse();
        assertThat(directory().find("operator (night)").orElseThrow().identity().administrator())
                .isTrue();
        assertThat(directory("ldap-group-filter=|(member={dn})(memberUid={name})")
                        .find("operator (night)")
                        .orElseThrow()
                        .identity()
                        .groups())
                .containsExactly("by-dn", "by-name");
    }

    @Test
    void aBinaryIdFindsItsUserAgain() throws Exception {
        Entry entry = new Entry(Staff.dn("windows"), new Attribute("objectClass", "person"));
        entry.addAttribute("objectGUID", new byte[] {0, -1, '*', ')', -128, 7});
        staff.server.add(entry);
        Directory directory = directory("ldap-id-attribute=objectGUID");
        Identity user = directory.find("windows").orElseThrow().identity();

        Map<String, Optional<Identity>> found = new HashMap<>();
        directory.lookUp(Set.of(user.subject(), "objectguid:07"), found::put);
        assertThat(found)
                .containsOnly(
                        Map.entry("objectguid:00ff2a298007", Optional.of(user)),
                        Map.entry("objectguid:07", Optional.empty()));
    }

    /** The bytes are a server's consent to StartTLS. */
    @ParameterizedTest
    @CsvSource({"ldap,false,''", "ldaps,false,''", "ldap,true,300c02010178070a010004000400"})
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void givesUpOnAServerThatFallsSilent(String scheme, boolean startTls, String lastWords) throws Exception {
        try (ServerSocket port = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Directory directory = directory(
                    "ldap-url=" + scheme + "://localhost:" + port.getLocalPort(),
                    "ldap-start-tls=" + startTls,
                    "ldap-time-limit=1s");
            FutureTask<Optional<Directory.Person>> search = new FutureTask<>(() -> directory.find("analyst"));
            new Thread(search).start();
            try (Socket silent = port.accept()) {
                silent.getOutputStream().write(HexFormat.of().parseHex(lastWords));
                assertThatThrownBy(search::get)
                        .hasCauseInstanceOf(ProviderException.class)
                        .hasMessageContaining("ldap-url");
            }
        }
    }

    @Test
    void triesTheNextReplica() throws Exception {
        assertThat(directory(
                                url("misnamed-ldaps") + ", " + url("ldaps").substring("ldap-url=".length()),
                                "ldap-ca-file=localhost.pem")
                        .find("analyst"))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "ldap-bind-password=mistyped;refused ldap-bind-dn",
                "ldap-user-base=ou=staff,dc=example,dc=com;under ldap-user-base failed: no such object",
                "ldap-group-base=ou=teams,dc=example,dc=com;ldap-group-base does not exist",
                "ldap-user-filter=(sAMAccountName={name});matches ldap-user-filter",
                "ldap-name-attribute=mail;ldap-name-attribute",
                "ldap-id-attribute=ipaUniqueID;ldap-id-attribute"
            })
    void theCheckNamesTheSettingThatDoesNotFitTheDirectory(String change, String told) {
        assertThatThrownBy(() -> directory(change).check())
                .isInstanceOf(ProviderException.class)
                .hasMessageContaining(told)
                .hasMessageNotContaining("mistyped");
    }

    @Test
    void aNameThatFitsTwoEntriesIsNeithers() {
        assertThatThrownBy(() -> directory("ldap-user-filter=(sn={name})").find("same"))
                .hasMessageContaining("matches both");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ldap-url=ldap.example.com",
                "ldap-url=ldaps://ldap.example.com/dc=example",
                "ldap-url=ldaps://ldap.example.com:port",
                "ldap-bind-password=",
                "ldap-user-base=",
                "ldap-group-base=groups",
                "ldap-user-filter=(uid=analyst)",
                "ldap-user-filter=(uid={0})",
                "ldap-user-filter=(&(uid={name})",
                "ldap-group-filter=(member=*)",
                "ldap-name-attribute=uid, cn",
                "ldap-ca-file=absent.pem",
                "ldap-start-tls=yes",
                "administrator-groups=cn=admins,ou=groups"
            })
    void aMalformedSettingStopsTheStart(String change) {
        assertThatThrownBy(() -> directory(change))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("The setting " + change.substring(0, change.indexOf('=')));
    }

    @Test
    void beyondLoopbackThereIsNoWayRoundEncryption() throws IOException {
        String far = "ldap-url=ldap://ldap.example.com";
        assertThat(LdapSettings.of(Configuration.read(home, Map.of(), staff.settings(far)))
                        .startTls())
                .isTrue();
        assertThatThrownBy(() -> directory(far, "ldap-start-tls=false")).hasMessageContaining("unencrypted");
    }
}
