package org.polymine.acceptance.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.Cookie;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.polymine.acceptance.Product;
import org.polymine.acceptance.Server;

/** One server and browser for all the tests that need no home of their own. Each test uses its own names in it. */
final class Site implements AutoCloseable {
    private final Chromium chromium = new Chromium();
    private final Path folder = Files.createTempDirectory("polymine-console");
    private final Product product;
    private final Server server;
    private final List<Cookie> session;

    Site(UnaryOperator<Product> settings) throws IOException, InterruptedException {
        product = settings.apply(new Product(folder));
        server = product.serve();
        try (Tab tab = stranger()) {
            tab.setUp(server.setupLink().orElseThrow());
            session = tab.page().context().cookies();
        } catch (RuntimeException | AssertionError failure) {
            close();
            throw failure;
        }
    }

    Product product() {
        return product;
    }

    Server server() {
        return server;
    }

    Tab stranger() {
        return chromium.open(server.url());
    }

    /** A tab of the signed-in administrator, at an address. */
    Tab visit(String address) {
        Tab tab = stranger();
        tab.page().context().addCookies(session);
        tab.visit(address);
        return tab;
    }

    /** Sets something up through the REST API. */
    void post(String path, String body) throws IOException, InterruptedException {
        HttpResponse<String> response = server.call("POST", path, HttpRequest.BodyPublishers.ofString(body));
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    }

    @Override
    public void close() throws IOException {
        try (chromium) {
            server.close();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    /** Hands the site to each test that takes one. */
    static final class Shared implements BeforeEachCallback, ParameterResolver {
        /** JUnit skips a test from here, but not while it resolves a parameter. */
        @Override
        public void beforeEach(ExtensionContext context) {
            Chromium.program();
        }

        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == Site.class;
        }

        @Override
        public Site resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .getOrComputeIfAbsent(Site.class, key -> start(), Site.class);
        }

        private static Site start() {
            try {
                return new Site(UnaryOperator.identity());
            } catch (IOException | InterruptedException failure) {
                throw new IllegalStateException(failure);
            }
        }
    }
}
