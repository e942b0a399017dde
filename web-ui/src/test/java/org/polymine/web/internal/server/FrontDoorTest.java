package org.polymine.web.internal.server;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.handler.ContextHandler;
import org.eclipse.jetty.util.Callback;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.polymine.web.Given;
import org.polymine.web.WebSettings;
import org.polymine.web.internal.Entrance;

/** The guards of a server behind a proxy, before a handler that tells who called and how much they sent. */
class FrontDoorTest {
    private final Server server = new Server();
    private final AtomicBoolean metadataAnswers = new AtomicBoolean(true);
    private int port;

    private static final class Echo extends Handler.Abstract {
        @Override
        public boolean handle(Request request, Response response, Callback callback) {
            String sent;
            try {
                sent = Content.Source.asByteBuffer(request).remaining() + " bytes";
            } catch (IOException refused) {
                sent = refused.getMessage();
            }
            Content.Sink.write(response, true, "from " + Request.getRemoteAddr(request) + ": " + sent, callback);
            return true;
        }
    }

    private void start(String limit) throws Exception {
        WebSettings settings =
                Given.settings("public-url=https://mining.example.com/mining", "trusted-proxies=127.0.0.1", limit);
        port = new Ports(server).plain(settings.listening().ip(), 0);
        Address address = new Address(settings.listening(), List.of());
        Entrance entrance = new Entrance(null, settings, address.forUsers(port), port);
        Health health = new Health("/mining", () -> assertThat(metadataAnswers).isTrue(), () -> false);
        Handler console = new SameOrigin(entrance.url(), new ContextHandler(new Echo(), "/mining"));
        server.setHandler(new FrontDoor(
                entrance,
                address,
                () -> true,
                health,
                new UploadLimit(settings.allowances().uploadBytes(), console)));
        server.start();
    }

    @AfterEach
    void stop() throws Exception {
        server.stop();
    }

    private String send(String line, String... headers) throws IOException {
        return sendWith("", line, headers);
    }

    private String sendWith(String body, String line, String... headers) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            String request = line + " HTTP/1.1\r\nHost: mining.example.com\r\nConnection: close\r\n"
                    + Stream.of(headers).map(header -> header + "\r\n").collect(joining()) + "\r\n" + body;
            socket.getOutputStream().write(request.getBytes(US_ASCII));
            return new String(socket.getInputStream().readAllBytes(), US_ASCII);
        }
    }

    @Test
    void eachClientBehindTheProxyHasItsOwnAllowance() throws Exception {
        start("requests-per-minute=1");
        assertThat(send("GET /mining/", "X-Forwarded-For: 192.0.2.7"))
                .contains("from 192.0.2.7", "Strict-Transport-Security");
        assertThat(send("GET /mining/", "X-Forwarded-For: 192.0.2.99", "X-Forwarded-For: 192.0.2.7"))
                .startsWith("HTTP/1.1 429")
                .containsPattern("Retry-After: \\d+")
                .contains("requests-per-minute");
        assertThat(send("GET /mining/", "X-Forwarded-For: 192.0.2.8", "Forwarded: for=192.0.2.7"))
                .contains("from 192.0.2.8");
        assertThat(send("GET /health", "X-Forwarded-For: 192.0.2.7")).startsWith("HTTP/1.1 200");
    }

    @Test
    void readinessFollowsTheMetadataAndLivenessDoesNot() throws Exception {
        start("port=0");
        assertThat(send("GET /mining/health/ready")).startsWith("HTTP/1.1 200");
        metadataAnswers.set(false);
        assertThat(send("GET /health/ready")).startsWith("HTTP/1.1 503");
        assertThat(send("GET /mining/health")).startsWith("HTTP/1.1 200");
    }

    @Test
    void aPathOutsideThePrefixIsShownTheWay() throws Exception {
        start("port=0");
        assertThat(send("GET /")).contains("Location: /mining/\r\n");
        assertThat(send("GET /", "X-Forwarded-For: 192.0.2.7"))
                .startsWith("HTTP/1.1 404")
                .contains("https://mining.example.com/mining/");
    }

    @Test
    void aLargeBodyIsRefusedWhetherOrNotItTellsItsLength() throws Exception {
        start("upload-limit=1m");
        String most = "x".repeat(1 << 20);
        assertThat(sendWith(most, "POST /mining/", "Content-Length: 1048576")).contains("1048576 bytes");
        assertThat(send("POST /mining/", "Content-Length: 1048577"))
                .startsWith("HTTP/1.1 413")
                .contains("limit of 1 MB");
        assertThat(sendWith("100001\r\n" + most + "x", "POST /mining/", "Transfer-Encoding: chunked"))
                .contains("upload-limit of 1 MB");
    }

    @ParameterizedTest
    @CsvSource({
        "POST,Sec-Fetch-Site: same-origin,200", "POST,Sec-Fetch-Site: same-site,403",
                "PUT,Sec-Fetch-Site: cross-site,403",
        "GET,Sec-Fetch-Site: cross-site,200", "POST,Origin: https://mining.example.com,200", "POST,Origin: null,403",
        "POST,Origin: https://evilmining.example.com,403",
                "GET,Upgrade: websocket|Connection: upgrade|Origin: https://wiki.example.com,403"
    })
    void anotherSiteMayOnlyLink(String method, String headers, int status) throws Exception {
        start("port=0");
        assertThat(send(method + " /mining/", headers.split("\\|", -1))).startsWith("HTTP/1.1 " + status);
    }
}
