package org.polymine.service.internal.oidc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jose.util.JSONObjectUtils;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.oauth2.sdk.util.URLUtils;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import no.nav.security.mock.oauth2.MockOAuth2Server;
import no.nav.security.mock.oauth2.token.DefaultOAuth2TokenCallback;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.service.Settings;
import org.polymine.service.account.Identity;
import org.polymine.service.account.Provider;
import org.polymine.service.account.SingleSignOn;
import org.polymine.service.config.Configuration;
import org.polymine.service.internal.SelfSigned;
import org.polymine.service.internal.account.ProviderException;
import org.polymine.service.internal.account.Providers;

/** Against a provider that keeps to the protocol, and against one over TLS that says whatever a test tells it to. */
class OpenIdProviderTest {
    private static final URI CALLBACK = URI.create("https://mining.example.com/sign-in/oidc/callback");
    private static final String SECRET = "a client secret that is long enough for HS256";
    private static final SingleSignOn.Attempt ATTEMPT =
            new SingleSignOn.Attempt("the-state", "the-nonce", "v".repeat(43));
    private static final Map<String, String> ANSWERS = new ConcurrentHashMap<>();

    @TempDir
    static Path home;

    private static MockOAuth2Server honest;
    private static HttpsServer scripted;
    private static String issuer;
    private static ECKey key;

    @BeforeAll
    static void start() throws Exception {
        honest = new MockOAuth2Server();
        honest.start(InetAddress.getLoopbackAddress(), 0);
        key = new ECKeyGenerator(Curve.P_256).generate();
        // Or each answer waits for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        scripted = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        scripted.setHttpsConfigurator(
                new HttpsConfigurator(SelfSigned.of("localhost", home).server()));
        scripted.createContext("/", exchange -> {
            exchange.getRequestBody().readAllBytes();
            String answer = ANSWERS.getOrDefault(exchange.getRequestURI().getPath(), "{\"error\":\"not_found\"}");
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(answer.contains("\"error\"") ? 400 : 200, 0);
            exchange.getResponseBody().write(answer.getBytes(UTF_8));
            exchange.close();
        });
        scripted.start();
        issuer = "https://localhost:" + scripted.getAddress().getPort();
    }

    @AfterAll
    static void stop() {
        honest.shutdown();
        scripted.stop(0);
    }

    @BeforeEach
    void script() throws Exception {
        describe(issuer + "/token");
        ANSWERS.put("/keys", new JWKSet(key.toPublicJWK()).toString());
        ANSWERS.put("/user", "{\"sub\": \"7\"}");
        issue(claims());
    }

    private static void describe(String tokenEndpoint) {
        ANSWERS.put(
                "/.well-known/openid-configuration",
                JSONObjectUtils.toJSONString(Map.of(
                        "issuer",
                        issuer,
                        "authorization_endpoint",
                        issuer + "/authorize",
                        "token_endpoint",
                        tokenEndpoint,
                        "jwks_uri",
                        issuer + "/keys",
                        "userinfo_endpoint",
                        issuer + "/user",
                        "subject_types_supported",
                        List.of("public"),
                        "id_token_signing_alg_values_supported",
                        List.of("ES256", "HS256", "none"))));
    }

    private static JWTClaimsSet.Builder claims() {
        long now = Instant.now().getEpochSecond();
        return new JWTClaimsSet.Builder()
                .issuer(issuer)
                .subject("7")
                .audience("polymine")
                .claim("iat", now)
                .claim("exp", now + 600)
                .claim("nonce", ATTEMPT.nonce())
                .claim("preferred_username", "analyst");
    }

    private static void issue(JWTClaimsSet.Builder claims) throws Exception {
        issue(claims, JWSAlgorithm.ES256, new ECDSASigner(key));
    }

    private static void issue(JWTClaimsSet.Builder claims, JWSAlgorithm algorithm, JWSSigner signer) throws Exception {
        SignedJWT token = new SignedJWT(new JWSHeader(algorithm), claims.build());
        token.sign(signer);
        issue(token.serialize());
    }

    private static void issue(String token) {
        ANSWERS.put("/token", "{\"token_type\": \"Bearer\", \"access_token\": \"x\", \"id_token\": \"" + token + "\"}");
    }

    private static OpenIdProvider provider(String... changes) throws IOException {
        Map<String, String> settings = new HashMap<>(Map.of(
                "oidc-issuer",
                issuer,
                "oidc-client-id",
                "polymine",
                "oidc-client-secret",
                SECRET,
                "oidc-ca-file",
                "localhost.pem",
                "administrator-groups",
                "admins"));
        Stream.of(changes).map(change -> change.split("=", 2)).forEach(change -> settings.put(change[0], change[1]));
        return Providers.of(new Settings(home, home, "", true, Configuration.read(home, Map.of(), settings)))
                .openId()
                .orElseThrow();
    }

    private static Identity signIn(String... changes) throws Exception {
        return provider(changes).finish(CALLBACK, ATTEMPT, URLUtils.parseParameters("code=c&state=the-state"));
    }

    private static void assertRefused(String told, String... changes) {
        assertThatThrownBy(() -> signIn(changes))
                .isInstanceOf(ProviderException.class)
                .hasMessageContaining(told)
                .hasMessageNotContaining(SECRET);
    }

    private static Map<String, List<String>> visit(URI address) throws IOException {
        HttpURLConnection browser = (HttpURLConnection) address.toURL().openConnection();
        browser.setInstanceFollowRedirects(false);
        return URLUtils.parseParameters(
                URI.create(browser.getHeaderField("Location")).getRawQuery());
    }

    @ParameterizedTest
    @ValueSource(strings = {SECRET, ""})
    void aCodeSignsInOnlyTheBrowserThatAskedForIt(String secret) throws Exception {
        OpenIdProvider provider =
                provider("oidc-issuer=" + honest.wellKnownUrl("staff"), "oidc-client-secret=" + secret);
        provider.check();
        SingleSignOn.Departure stolen = provider.begin(CALLBACK);
        SingleSignOn.Attempt thief = new SingleSignOn.Attempt(
                stolen.attempt().state(), stolen.attempt().nonce(), ATTEMPT.verifier());
        assertThatThrownBy(() -> provider.finish(CALLBACK, thief, visit(stolen.address())))
                .hasMessageContaining("invalid_pkce");

        honest.enqueueCallback(new DefaultOAuth2TokenCallback(
                "staff",
                "7",
                "JWT",
                null,
                Map.of("preferred_username", "analyst", "groups", List.of("miners", "Admins")),
                600));
        SingleSignOn.Departure own = provider.begin(CALLBACK);
        Map<String, List<String>> answer = visit(own.address());
        assertThatThrownBy(() -> provider.finish(CALLBACK, stolen.attempt(), answer))
                .hasMessageContaining("state");
        assertThat(provider.finish(CALLBACK, own.attempt(), answer))
                .isEqualTo(new Identity(
                        Provider.OIDC, honest.issuerUrl("staff") + " 7", "analyst", List.of("Admins", "miners"), true));
    }

    @ParameterizedTest
    @CsvSource({
        "iss,https://other.example,issuer",
        "aud,other-client,audience",
        "nonce,another,nonce",
        "nonce,,nonce",
        "sub,,subject",
        "exp,,expiration"
    })
    void anIdTokenMustBeForThisSignIn(String claim, String value, String told) throws Exception {
        issue(claims().claim(claim, value));
        assertRefused(told);
    }

    @Test
    void anIdTokenMustBeFreshAndSignedWithTheProvidersKey() throws Exception {
        assertThat(signIn().name()).isEqualTo("analyst");
        issue(claims().claim("exp", Instant.now().getEpochSecond() - 600));
        assertRefused("Expired");
        issue(new PlainJWT(claims().build()).serialize());
        assertRefused("ID token is refused");
        issue(claims(), JWSAlgorithm.HS256, new MACSigner(SECRET));
        assertRefused("ID token is refused");
        ECKey rotated = new ECKeyGenerator(Curve.P_256).generate();
        issue(claims(), JWSAlgorithm.ES256, new ECDSASigner(rotated));
        assertRefused("Invalid signature");
        ANSWERS.put("/keys", new JWKSet(rotated.toPublicJWK()).toString());
        assertThat(signIn().name()).isEqualTo("analyst");
    }

    @Test
    void groupsComeInTheShapesThatProvidersGiveThem() throws Exception {
        issue(claims().claim("groups", "admins")
                .claim("realm_access", Map.of("roles", List.of("inner", "x\nadmins", Map.of(), 42)))
                .claim("https://example.com/groups", List.of("by-url")));
        assertThat(signIn().administrator()).isTrue();
        assertThat(signIn("oidc-groups-claim=realm_access.roles").groups()).containsExactly("42", "inner");
        assertThat(signIn("oidc-groups-claim=https://example.com/groups").groups())
                .containsExactly("by-url");
        assertThat(signIn("oidc-groups-claim=absent").groups()).isEmpty();

        ANSWERS.put("/user", "{\"sub\": \"7\", \"teams\": [\"later\"], \"preferred_username\": \"other\"}");
        assertThat(signIn("oidc-groups-claim=teams"))
                .extracting(Identity::name, Identity::groups)
                .containsExactly("analyst", List.of("later"));
        ANSWERS.put("/user", "{\"sub\": \"8\", \"teams\": [\"admins\"]}");
        assertRefused("another user", "oidc-groups-claim=teams");
    }

    @Test
    void aMisfitBetweenSettingsAndProviderIsNamed() throws Exception {
        assertRefused("oidc-ca-file", "oidc-ca-file=");
        assertRefused("letter for letter", "oidc-issuer=" + issuer + "/");
        assertRefused("openid-configuration", "oidc-issuer=" + issuer + "/realms/typo");
        assertRefused("Its claims are aud, exp, iat, iss, nonce, preferred_username, sub", "oidc-name-claim=upn");
        issue(claims().claim("email", "chief@example.com").claim("email_verified", false));
        assertRefused("not verified", "oidc-name-claim=email");
        ANSWERS.put("/keys", "<html>");
        assertRefused("no keys");
        ANSWERS.put("/token", "{\"token_type\": \"Bearer\", \"access_token\": \"x\"}");
        assertRefused("no ID token");
        ANSWERS.put("/token", "<html>");
        assertRefused("not one of OpenID Connect");
        ANSWERS.put("/token", "{\"error\": \"invalid_client\"}");
        assertRefused("oidc-client-secret): invalid_client");
        describe("ftp://localhost/token");
        assertRefused("https:// addresses");
    }

    @ParameterizedTest
    @CsvSource({
        "code=c,state",
        "code=c&state=,state",
        "state=the-state,no code",
        "code=%20&state=the-state,not one of OpenID Connect",
        "code=c&state=the-state&iss=https://other.example,not from oidc-issuer",
        "error=access_denied&error_description=one%0Atwo&state=the-state,access_denied"
    })
    void aWrongAnswerFromTheBrowserIsRefusedInOneLine(String query, String told) {
        assertThatThrownBy(() -> provider().finish(CALLBACK, ATTEMPT, URLUtils.parseParameters(query)))
                .isInstanceOf(ProviderException.class)
                .hasMessageContaining(told)
                .hasMessageNotContaining("\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "oidc-issuer=http://login.example.com",
                "oidc-issuer=login.example.com",
                "oidc-client-id=",
                "oidc-ca-file=."
            })
    void aMalformedSettingStopsTheStart(String change) {
        assertThatThrownBy(() -> provider(change))
                .hasMessageContaining("The setting " + change.substring(0, change.indexOf('=')));
    }
}
