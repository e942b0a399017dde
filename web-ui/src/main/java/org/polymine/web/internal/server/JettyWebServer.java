package org.polymine.web.internal.server;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ContextHandlerCollection;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.polymine.api.RefusedException;
import org.polymine.service.Polymine;
import org.polymine.web.WebServer;
import org.polymine.web.WebSettings;
import org.polymine.web.internal.console.Console;
import org.polymine.web.internal.rest.RestApi;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs Jetty inside the bundle. */
@Component
public final class JettyWebServer implements WebServer {
    /** Long enough for someone who reads a download through a pager. */
    private static final Duration IDLE_TIMEOUT = Duration.ofMinutes(10);

    /** An import names roles and types in its query string, perhaps for thousands of columns. */
    private static final int MAX_HEADER_BYTES = 256 << 10;

    private static final Logger LOG = LoggerFactory.getLogger(JettyWebServer.class);

    private final CompletableFuture<Polymine> home = new CompletableFuture<>();
    private @Nullable Server running;

    @Override
    public synchronized URI start(WebSettings settings) {
        if (running != null) {
            throw new IllegalStateException("The web server has started already");
        }
        // The embedded libraries find their parts through the context class loader.
        Thread thread = Thread.currentThread();
        ClassLoader previous = thread.getContextClassLoader();
        thread.setContextClassLoader(JettyWebServer.class.getClassLoader());
        try {
            return listen(settings);
        } finally {
            thread.setContextClassLoader(previous);
        }
    }

    private URI listen(WebSettings settings) {
        Address address = Address.of(settings);
        Server server = new Server();
        ServerConnector connector = bind(server, address);
        running = server;
        try {
            ContextHandlerCollection contexts = new ContextHandlerCollection();
            contexts.addHandler(RestApi.context(home::join, settings.console()));
            if (settings.console()) {
                contexts.addHandler(Console.context(home::join, connector.getLocalPort()));
            }
            server.setHandler(new FrontDoor(address, home::isDone, contexts));
            server.setErrorHandler(new ProblemResponses());
            server.start();
            return address.url(connector.getLocalPort());
        } catch (Exception failure) {
            stop();
            connector.close();
            throw new IllegalStateException("The web server did not start", failure);
        }
    }

    private static ServerConnector bind(Server server, Address address) {
        HttpConfiguration http = new HttpConfiguration();
        // For uploads of gigabytes.
        http.setInputBufferSize(1 << 16);
        http.setSendServerVersion(false);
        http.setRequestHeaderSize(MAX_HEADER_BYTES);
        ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setHost(address.ip().getHostAddress());
        connector.setPort(address.port());
        connector.setIdleTimeout(IDLE_TIMEOUT.toMillis());
        try {
            connector.open();
        } catch (IOException failure) {
            String reason = requireNonNullElse(failure.getCause(), failure).getMessage();
            throw new RefusedException(
                    "Polymine cannot listen on " + address.host() + ", port " + address.port() + ": " + reason
                            + ". Choose another with --port or --host.",
                    failure);
        }
        server.addConnector(connector);
        return connector;
    }

    @Override
    public void serve(Polymine polymine) {
        home.complete(polymine);
    }

    @Deactivate
    @Override
    public synchronized void stop() {
        if (running == null) {
            return;
        }
        try {
            running.stop();
        } catch (Exception failure) {
            LOG.warn("The web server did not stop cleanly", failure);
        }
        running = null;
    }
}
