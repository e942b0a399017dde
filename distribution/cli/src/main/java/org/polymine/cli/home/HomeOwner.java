package org.polymine.cli.home;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.polymine.api.RefusedException;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.plugin.Components;
import org.polymine.service.Homes;
import org.polymine.service.Polymine;
import org.polymine.service.Settings;
import org.polymine.web.WebServer;
import org.polymine.web.WebSettings;

/** Runs a home's services in this process, for as long as it holds the home's lock. */
final class HomeOwner implements AutoCloseable {
    private static final String SERVICE = "org.polymine.service";
    private static final List<String> BUNDLES = List.of("org.polymine.metadata", SERVICE, "org.polymine.web-ui");

    private final Installation installation;
    private final Home home;
    private final FileChannel lock;
    private @Nullable WebServer web;

    HomeOwner(Installation installation, Home home, FileChannel lock) {
        this.installation = installation;
        this.home = home;
        this.lock = lock;
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** A started home. */
    record Started(Home.Address address, Polymine polymine) {}

    /** The web server starts while Derby boots, since each takes seconds. */
    synchronized Started start(WebSettings webSettings, int workers, @Nullable String workerHeap) throws IOException {
        try {
            for (String name : BUNDLES) {
                bundle(name).start();
            }
        } catch (BundleException failure) {
            throw new RefusedException("Polymine's installation is not whole: " + failure.getMessage(), failure);
        }
        WebServer server = service(WebServer.class, "org.polymine.web-ui");
        web = server;
        CompletableFuture<URI> url =
                CompletableFuture.supplyAsync(() -> server.start(webSettings), work -> new Thread(work).start());
        byte[] secret = new byte[32];
        new SecureRandom().nextBytes(secret);
        String token = HexFormat.of().formatHex(secret);
        try {
            Polymine polymine = service(Homes.class, SERVICE)
                    .open(new Settings(
                            home.folder(), installation.product(), token, webSettings.console(), workers, workerHeap));
            Home.Address address = new Home.Address(url.join(), token, webSettings.console());
            server.serve(polymine);
            home.announce(address);
            return new Started(address, polymine);
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        } finally {
            url.handle((started, failure) -> "over").join();
        }
    }

    private Bundle bundle(String name) {
        return Arrays.stream(installation.container().getBundles())
                .filter(bundle -> name.equals(bundle.getSymbolicName()))
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        "Polymine's installation is not whole: it lacks the bundle " + name + "."));
    }

    private <S> S service(Class<S> type, String bundle) {
        return Components.require(installation.container(), type, bundle(bundle));
    }

    /** Stopping the service bundle closes the home that it opened. */
    @Override
    public synchronized void close() {
        if (!lock.isOpen()) {
            return;
        }
        try (lock) {
            home.withdraw();
            if (web != null) {
                web.stop();
            }
            bundle(SERVICE).stop();
        } catch (IOException | BundleException failure) {
            Terminal.say("The home was not closed cleanly: " + failure);
        }
    }
}
