package org.polymine.web.internal.server;

import java.net.InetAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.handler.ContextHandlerCollection;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.polymine.api.RefusedException;
import org.polymine.service.Polymine;
import org.polymine.web.Listening;
import org.polymine.web.WebServer;
import org.polymine.web.WebSettings;
import org.polymine.web.internal.Entrance;
import org.polymine.web.internal.console.Console;
import org.polymine.web.internal.rest.RestApi;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs Jetty inside the bundle. */
@Component
public final class JettyWebServer implements WebServer {
    private static final Logger LOG = LoggerFactory.getLogger(JettyWebServer.class);

    private final CompletableFuture<Polymine> home = new CompletableFuture<>();
    private final Drain drain = new Drain();
    private @Nullable Server running;

    @Override
    public synchronized Urls start(WebSettings settings) {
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

    private Urls listen(WebSettings settings) {
        Listening listening = settings.listening();
        Optional<Tls> tls = listening.tls().map(Tls::new);
        Address address = new Address(listening, tls.map(Tls::names).orElse(List.of()));
        Server server = new Server();
        Ports ports = new Ports(server);
        running = server;
        try {
            int port = tls.isPresent()
                    ? ports.encrypted(listening.ip(), listening.port(), tls.get())
                    : ports.plain(listening.ip(), listening.port());
            InetAddress loopback = InetAddress.getLoopbackAddress();
            URI forCommands = tls.isEmpty() && listening.ip().isLoopbackAddress()
                    ? address.url("http", listening.host(), port)
                    : address.url("http", loopback.getHostAddress(), ports.plain(loopback, 0));
            Entrance entrance = new Entrance(home::join, settings, address.forUsers(port), port);
            server.setHandler(handlers(entrance, address));
            server.setErrorHandler(new ProblemResponses(entrance.isSecure()));
            server.start();
            return new Urls(entrance.url(), forCommands);
        } catch (Exception failure) {
            stop();
            ports.close();
            throw failure instanceof RefusedException refusal
                    ? refusal
                    : new IllegalStateException("The web server did not start", failure);
        }
    }

    private Handler handlers(Entrance entrance, Address address) {
        ContextHandlerCollection contexts = new ContextHandlerCollection();
        contexts.addHandler(RestApi.context(entrance));
        if (entrance.settings().console()) {
            contexts.addHandler(new SameOrigin(entrance.url(), Console.context(entrance)));
        }
        Health health = new Health(entrance.prefix(), () -> home.join().checkMetadata(), drain::hasBegun);
        drain.setHandler(new UploadLimit(entrance.settings().allowances().uploadBytes(), contexts));
        return new FrontDoor(entrance, address, home::isDone, health, drain);
    }

    @Override
    public void serve(Polymine polymine) {
        home.complete(polymine);
    }

    @Override
    public void drain() {
        drain.begin();
    }

    @Override
    public void awaitRequests(Duration patience) {
        drain.awaitIdle(patience);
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
