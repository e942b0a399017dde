package org.polymine.acceptance;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A running {@code polymine serve}. */
public final class Server implements Api, AutoCloseable {
    private final Product product;
    private final Product.Running running;
    private final URI url;
    private final HttpClient http = HttpClient.newHttpClient();

    Server(Product product, Product.Running running) throws IOException, InterruptedException {
        this.product = product;
        this.running = running;
        try {
            Product.eventually(
                    "the server is ready",
                    () -> printed("Polymine is ready at ").isPresent()
                            || !running.process().isAlive());
            this.url = printed("Polymine is ready at ")
                    .orElseThrow(() -> new AssertionError("The server did not start: " + errors()));
        } catch (AssertionError failure) {
            kill();
            throw failure;
        }
    }

    private Optional<URI> printed(String before) throws IOException {
        return Pattern.compile(before + "(\\S+)\n")
                .matcher(Files.readString(running.out()))
                .results()
                .findFirst()
                .map(link -> URI.create(link.group(1)));
    }

    /** Ends with a slash. */
    public URI url() {
        return url;
    }

    public Optional<URI> setupLink() throws IOException {
        return printed("one-time link: ");
    }

    /** What the server has written to standard error, but for the entries that tell of its ordinary work. */
    public String errors() {
        return standardError().replaceAll("(?m)^\\S+ INFO .*\n", "");
    }

    public String standardError() {
        try {
            return Files.readString(running.err());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public HttpResponse<String> call(String method, String path, HttpRequest.BodyPublisher body)
            throws IOException, InterruptedException {
        Properties address = new Properties();
        address.load(new StringReader(Files.readString(product.home().resolve("server.properties"))));
        return http.send(
                HttpRequest.newBuilder(url.resolve("api/v1/" + path))
                        .header("Authorization", "Bearer " + address.getProperty("token"))
                        .method(method, body)
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    public ProcessHandle process() {
        return running.process().toHandle();
    }

    public List<ProcessHandle> workers() {
        return running.process().children().toList();
    }

    /** Ends the server as a crash would. */
    public void kill() {
        running.process().destroyForcibly().onExit().join();
    }

    /** Stops the server as a service manager does. */
    @Override
    public void close() {
        running.process().destroy();
        try {
            running.process()
                    .onExit()
                    .orTimeout(Product.PATIENCE.toSeconds(), TimeUnit.SECONDS)
                    .join();
        } finally {
            kill();
        }
    }
}
