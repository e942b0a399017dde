package org.polymine.cli.home;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An address is only read here. The one server that is called is the test's own. */
class RemoteServerTest {
    private static final String SECRET = "pm_hunter2";

    private static String root(String url, boolean allowHttp) {
        return RemoteServer.of(url, () -> SECRET, allowHttp).address().url().toString();
    }

    @ParameterizedTest
    @CsvSource({
        "https://polymine.invalid, https://polymine.invalid/",
        "https://polymine.invalid/mining/api/v1/, https://polymine.invalid/mining/",
        "http://localhost:8080//, http://localhost:8080/",
        "http://[::1]:8080, http://[::1]:8080/"
    })
    void anAddressIsTakenAsItIsCopied(String typed, String root) {
        assertThat(root(typed, false)).isEqualTo(root);
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://polymine.invalid", "HTTP://127.0.0.1.invalid", "http://localhost.invalid"})
    void plainHttpBeyondLoopbackMustBeAskedFor(String url) {
        assertThatThrownBy(() -> root(url, false)).hasMessageContaining("--allow-http");
        assertThat(root(url, true)).isEqualTo(url + "/");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://me:pm_hunter2@polymine.invalid",
                "https://polymine.invalid?token=pm_hunter2",
                "pm_hunter2",
                "localhost:8080",
                "https:// pm_hunter2"
            })
    void aWrongAddressIsRefusedAndNotRepeated(String url) {
        assertThatThrownBy(() -> root(url, true))
                .hasMessageContaining("https://HOST")
                .hasMessageNotContaining(SECRET);
    }

    @Test
    void aTokenIsReadAsEditorsSaveItAndIsNeverRepeated(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("token"), "\uFEFF" + SECRET + " \r\n");
        RemoteServer server = RemoteServer.of("https://polymine.invalid", () -> RemoteServer.readToken(file), false);
        assertThat(server.address().token()).isEqualTo(SECRET);
        assertThat(server.toString()).doesNotContain(SECRET);
        assertThatThrownBy(() -> RemoteServer.of("https://polymine.invalid", () -> SECRET + "\nmore", false))
                .hasMessageContaining("one line")
                .hasMessageNotContaining(SECRET);
        assertThatThrownBy(() -> RemoteServer.readToken(folder.resolve(SECRET))).hasMessageNotContaining(SECRET);
    }

    @Test
    void aListIsReadToItsEndAndARedirectIsNotFollowed() throws IOException {
        List<Integer> all = IntStream.range(0, 25).boxed().toList();
        List<String> asked = new CopyOnWriteArrayList<>();
        HttpServer stub = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        stub.createContext("/", exchange -> {
            asked.add(exchange.getRequestURI().getPath());
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            answer(exchange, 302, "moved");
        });
        stub.createContext("/api/v1/account", exchange -> answer(exchange, 200, "{\"name\":\"admin\"}"));
        stub.createContext("/api/v1/numbers", exchange -> {
            int offset = Integer.parseInt(exchange.getRequestURI().getQuery().replaceAll(".*offset=(\\d+).*", "$1"));
            exchange.getResponseHeaders().add("X-Total-Count", "25");
            answer(exchange, 200, all.stream().skip(offset).limit(10).toList().toString());
        });
        stub.start();
        try (HomeClient client = HomeClient.brief(
                null,
                new Place(
                        RemoteServer.of("http://127.0.0.1:" + stub.getAddress().getPort(), () -> SECRET, false),
                        "default"))) {
            assertThat(client.list("numbers?odd=any", Integer.class)).isEqualTo(all);
            assertThatThrownBy(() -> client.list("moved", Integer.class)).hasMessageContaining("status 302");
            assertThat(asked).containsExactly("/api/v1/moved");
        } finally {
            stub.stop(0);
        }
    }

    private static void answer(HttpExchange exchange, int status, String body) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
        }
    }
}
