package org.polymine.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Version;
import org.polymine.service.Settings;
import org.polymine.service.config.Configuration;
import org.polymine.service.internal.HomesComponent;
import org.polymine.web.WebServer;
import org.polymine.web.WebSettings;
import org.polymine.web.internal.server.JettyWebServer;

/** A server's services and REST API in the test's own JVM, which then loads Derby, Flyway and Jersey once for many homes. Its workers are the product's. */
final class EmbeddedServer implements Api, AutoCloseable {
    private static final String TOKEN = "owner";

    private final PrintStream standardError = System.err;
    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
    private final HomesComponent homes = newHomes();
    private final WebServer web = new JettyWebServer();
    private final HttpClient http = HttpClient.newHttpClient();
    private final URI url;

    EmbeddedServer(Path home) throws IOException {
        Configuration settings = Configuration.read(home, Map.of(), Map.of());
        System.setErr(new PrintStream(errors, true, UTF_8));
        try {
            web.serve(homes.open(new Settings(home, Product.folder(), TOKEN, true, settings)));
            url = web.start(WebSettings.ofCommand(settings)).forCommands();
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    /** Of its container, the component asks only for its bundle's version. */
    static HomesComponent newHomes() {
        return new HomesComponent(answering(BundleContext.class, answering(Bundle.class, Version.emptyVersion)));
    }

    private static <T> T answering(Class<T> type, Object answer) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> answer));
    }

    @Override
    public HttpResponse<String> call(String method, String path, HttpRequest.BodyPublisher body)
            throws IOException, InterruptedException {
        return http.send(
                HttpRequest.newBuilder(url.resolve("api/v1/" + path))
                        .header("Authorization", "Bearer " + TOKEN)
                        .method(method, body)
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    /** What has been written to standard error since the start. */
    String errors() {
        return errors.toString(UTF_8);
    }

    @Override
    public void close() throws IOException {
        System.setErr(standardError);
        web.awaitRequests(Product.PATIENCE);
        web.stop();
        homes.close();
    }
}
