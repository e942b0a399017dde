package org.polymine.cli.home;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleException;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.work.Failures;
import org.polymine.service.Homes;
import org.polymine.service.Polymine;
import org.polymine.service.Settings;
import org.polymine.service.config.Configuration;
import org.polymine.web.WebServer;
import org.polymine.web.WebSettings;

/** Runs a home's services in this process, for as long as it holds the home's lock. */
final class HomeOwner implements AutoCloseable {
    private final Installation installation;
    private final Home home;
    private final FileChannel lock;
    private @Nullable WebServer web;
    private @Nullable OwnerLog log;

    HomeOwner(Installation installation, Home home, FileChannel lock) {
        this.installation = installation;
        this.home = home;
        this.lock = lock;
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** A started home. {@code url} is the one that users open. */
    record Started(Home.Address address, URI url, Polymine polymine) {}

    /** The web server starts while Derby boots, since each takes seconds. */
    synchronized Started start(boolean asServer, Map<String, String> overrides) throws IOException {
        Configuration configuration = Configuration.read(home.folder(), System.getenv(), overrides);
        WebSettings webSettings = asServer ? WebSettings.ofServer(configuration) : WebSettings.ofCommand(configuration);
        byte[] secret = new byte[32];
        new SecureRandom().nextBytes(secret);
        String token = HexFormat.of().formatHex(secret);
        Settings settings = new Settings(home.folder(), installation.product(), token, asServer, configuration);
        Homes homes = installation.start(Installation.SERVICE_BUNDLE, Homes.class);
        homes.check(settings);
        OwnerLog opened = new OwnerLog(installation, settings);
        log = opened;
        WebServer server = installation.start("org.polymine.web-ui", WebServer.class);
        web = server;
        CompletableFuture<WebServer.Urls> urls =
                CompletableFuture.supplyAsync(() -> server.start(webSettings), work -> new Thread(work).start());
        try {
            Polymine polymine = homes.open(settings);
            Home.Address address = new Home.Address(urls.join().forCommands(), token, asServer);
            server.serve(polymine);
            home.announce(address);
            opened.ready(urls.join().forUsers());
            return new Started(address, urls.join().forUsers(), polymine);
        } catch (RuntimeException thrown) {
            RuntimeException failure =
                    thrown instanceof CompletionException && thrown.getCause() instanceof RuntimeException cause
                            ? cause
                            : thrown;
            opened.say("The start failed. " + Failures.describe(failure));
            throw failure;
        } finally {
            urls.handle((started, failure) -> "over").join();
        }
    }

    /** A server first gives its runs and requests time to finish. Stopping the service bundle closes the home that it opened. */
    @Override
    public synchronized void close() {
        if (!lock.isOpen()) {
            return;
        }
        try (lock) {
            home.withdraw();
            say("Stopping");
            if (web != null) {
                web.drain();
                web.awaitRequests(installation
                        .start(Installation.SERVICE_BUNDLE, Homes.class)
                        .finishRuns());
                web.stop();
            }
            installation.bundle(Installation.SERVICE_BUNDLE).stop();
            say("Stopped");
        } catch (IOException | BundleException failure) {
            Terminal.say("The home was not closed cleanly: " + failure);
        }
    }

    private void say(String event) {
        if (log != null) {
            log.say(event);
        }
    }
}
