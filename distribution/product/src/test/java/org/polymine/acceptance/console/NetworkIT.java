package org.polymine.acceptance.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.options.RequestOptions;
import com.unboundid.ldap.listener.InMemoryDirectoryServer;
import com.unboundid.ldap.listener.InMemoryDirectoryServerConfig;
import com.unboundid.ldap.listener.InMemoryListenerConfig;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import no.nav.security.mock.oauth2.MockOAuth2Server;
import no.nav.security.mock.oauth2.token.DefaultOAuth2TokenCallback;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.acceptance.Product;
import org.polymine.acceptance.Server;

/** One server as an enterprise sets it up: TLS, a path prefix, a directory and an identity provider. */
class NetworkIT {
    private static final String ENTRY = "uid=admin,dc=example,dc=com";

    @TempDir
    static Path folder;

    private static Chromium chromium;
    private static InMemoryDirectoryServer directory;
    private static MockOAuth2Server provider;
    private static Product product;
    private static Server server;

    @BeforeAll
    static void start() throws Exception {
        chromium = new Chromium();
        InMemoryDirectoryServerConfig config = new InMemoryDirectoryServerConfig("dc=example,dc=com");
        config.setSchema(null);
        config.setListenerConfigs(
                InMemoryListenerConfig.createLDAPConfig("plain", InetAddress.getLoopbackAddress(), 0, null));
        directory = new InMemoryDirectoryServer(config);
        directory.add("dn: dc=example,dc=com", "objectClass: top");
        directory.add(
                "dn: " + ENTRY,
                "objectClass: person",
                "userPassword: " + Tab.PASSWORD,
                "memberOf: cn=admins,dc=example,dc=com");
        directory.startListening();
        provider = new MockOAuth2Server();
        // By address, which makes it another site than localhost.
        provider.start(InetAddress.getByAddress("127.0.0.1", new byte[] {127, 0, 0, 1}), 0);

        Path keys = folder.resolve("server.p12");
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        assertThat(new ProcessBuilder(
                                keytool,
                                "-genkeypair",
                                "-keyalg",
                                "EC",
                                "-dname",
                                "CN=localhost",
                                "-ext",
                                "san=dns:localhost",
                                "-storepass",
                                "changeit",
                                "-keystore",
                                keys.toString())
                        .start()
                        .waitFor())
                .isZero();
        product = new Product(folder);
        Files.writeString(Files.createDirectory(product.home()).resolve("polymine.properties"), """
                tls-keystore = ../server.p12
                tls-password = changeit
                path-prefix = /tools/mining
                upload-limit = 2m
                wrong-tokens-per-minute = 1
                administrator-groups = admins
                ldap-url = ldap://localhost:%d
                ldap-user-base = dc=example,dc=com
                ldap-group-base = dc=example,dc=com
                ldap-recheck = 1s
                oidc-issuer = %s
                oidc-client-id = polymine
                oidc-label = <b>Staff</b>
                """.formatted(
                        directory.getListenPort(), provider.issuerUrl("staff")));
        server = product.serve();
    }

    @AfterAll
    static void stop() throws Exception {
        if (provider != null) {
            provider.shutdown();
            directory.shutDown(true);
        }
        for (AutoCloseable part :
                Stream.of(server, chromium).filter(Objects::nonNull).toList()) {
            part.close();
        }
    }

    private static APIResponse get(Tab tab, String path, String token) {
        return tab.page()
                .request()
                .get("api/v1/" + path, RequestOptions.create().setHeader("Authorization", "Bearer " + token));
    }

    private static String ownerToken() throws IOException {
        return Files.readString(product.home().resolve("server.properties")).replaceFirst("(?s).*token=(\\w+).*", "$1");
    }

    /** The tab fails on any request outside the prefix. */
    @Test
    void aDirectorysUserWorksUntilTheDirectoryDropsThem() throws Exception {
        try (Tab tab = chromium.open(server.url())) {
            tab.visit("import");
            tab.signIn(Tab.PASSWORD);
            tab.awaitHeading("Import data");
            assertThat(tab.page().context().cookies())
                    .singleElement()
                    .matches(cookie -> cookie.secure && cookie.path.equals("/tools/mining"));
            tab.upload("large.csv", new byte[(2 << 20) + 1]);
            tab.page().getByText("at most 2 MB").waitFor();
            tab.upload("parts.csv", "part,count\nbolt,4\nnut,9\n".getBytes(UTF_8));
            tab.press("Import");
            assertThat(tab.downloadLines("CSV")).containsExactly("part,count", "bolt,4", "nut,9");
            assertThat(get(tab, "tables/parts/rows?limit=1", ownerToken())
                            .headers()
                            .get("link"))
                    .startsWith("</tools/mining/api/v1/tables/parts/rows?");
            // The word that its sign-in has ended reaches a page through its WebSocket.
            tab.page().waitForWebSocket(() -> tab.visit("diagram"));
            tab.find("polymine-diagram .viewport").waitFor();

            directory.delete(ENTRY);
            tab.awaitHeading("Sign in");
        }
    }

    @Test
    void theProvidersUserComesBackToThePageThatTheyWanted() throws Exception {
        provider.enqueueCallback(new DefaultOAuth2TokenCallback(
                "staff", "7", "JWT", null, Map.of("preferred_username", "modeller", "groups", List.of("admins")), 600));
        try (Tab tab = chromium.open(server.url())) {
            tab.allow(provider.issuerUrl("staff").toString());
            tab.visit("sign-in/oidc/callback?code=planted&state=planted");
            assertThat(tab.find("[role=alert]").textContent()).contains("Try again");
            tab.visit("import");
            tab.follow("Sign in with <b>Staff</b>");
            tab.awaitHeading("Import data");
            tab.press("Sign out");
            tab.awaitHeading("Sign in");

            assertThat(get(tab, "audit?user=modeller", ownerToken()).text())
                    .contains("user.sign-in", "user.sign-out", "\"console, 127.0.0.1\"");
        }
    }

    @Test
    void programsReachItToo() throws Exception {
        assertThat(server.setupLink().orElseThrow().toString())
                .matches("https://localhost:\\d+/tools/mining/setup\\?token=\\w+");
        product.write("large.csv", "n\n" + "1\n".repeat(8 << 20));
        assertThat(product.refusal("table", "import", "large.csv", "--as", "large"))
                .contains("limit of 2 MB");
        Product remote = new Product(folder)
                .with("POLYMINE_TOKEN", ownerToken())
                .with(
                        "JAVA_OPTS",
                        "-XX:TieredStopAtLevel=1 -Djavax.net.ssl.trustStore=server.p12 -Djavax.net.ssl.trustStorePassword=changeit");
        assertThat(remote.run("plugin", "list", "--server", server.url()).out()).contains("apriori");

        try (Tab tab = chromium.open(server.url())) {
            assertThat(tab.page().request().get("health/ready").status()).isEqualTo(200);
            assertThat(get(tab, "openapi.json", "").text()).contains("\"url\" : \"/tools/mining/api/v1\"");
            assertThat(get(tab, "tables", "pm_wrong").status()).isEqualTo(401);
            assertThat(get(tab, "tables", "pm_wrong").headers()).containsKey("retry-after");
            assertThat(get(tab, "tables", ownerToken()).status()).isEqualTo(200);
        }
    }
}
