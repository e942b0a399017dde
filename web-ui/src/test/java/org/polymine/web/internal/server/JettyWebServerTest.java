package org.polymine.web.internal.server;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.polymine.api.RefusedException;
import org.polymine.web.Given;

/** What the server does before it has a home to serve. */
class JettyWebServerTest {
    private final JettyWebServer server = new JettyWebServer();
    private URI url;

    @BeforeEach
    void start() throws IOException {
        url = server.start(Given.settings()).forUsers();
    }

    @AfterEach
    void stop() {
        server.stop();
    }

    @Test
    void asksForPatienceAndDoesNotNameItself() throws IOException {
        assertThat(get("/health", "localhost"))
                .startsWith("HTTP/1.1 503")
                .contains("Retry-After: 1", "Content-Security-Policy: default-src 'self'", "Polymine is starting")
                .doesNotContainIgnoringCase("jetty");
        assertThat(get("/health/ready", "localhost")).startsWith("HTTP/1.1 503").doesNotContain("Strict-Transport");
    }

    @Test
    void refusesForeignHostNamesOnLoopback() throws IOException {
        assertThat(get("/health", "127.0.0.1.example")).startsWith("HTTP/1.1 403");
    }

    @Test
    void answersAMalformedPathWithProblemDetails() throws IOException {
        assertThat(get("/%zz", "localhost"))
                .startsWith("HTTP/1.1 400")
                .contains("application/problem+json")
                .doesNotContain("Exception");
    }

    @Test
    void refusesAPortThatIsTaken() {
        assertThatThrownBy(() -> new JettyWebServer().start(Given.settings("port=" + url.getPort())))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("port " + url.getPort());
    }

    private String get(String path, String host) throws IOException {
        try (Socket socket = new Socket(url.getHost(), url.getPort())) {
            String request = "GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(US_ASCII));
            return new String(socket.getInputStream().readAllBytes(), US_ASCII);
        }
    }
}
