package org.polymine.cli.home;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Serve a home's console and REST API until stopped.",
        footer = "%nThese go over the home's polymine.properties, which also sets TLS, proxies and sign-in.",
        sortOptions = false)
public final class ServeCommand implements Callable<Integer> {

    private final Installation installation;
    private final Map<String, String> overrides = new HashMap<>();

    @Option(names = "--home", paramLabel = "DIR", description = "The home (default: POLYMINE_HOME, else ~/.polymine).")
    @Nullable
    Path folder;

    @Option(names = "--host", paramLabel = "ADDRESS", description = "The address to listen on (default: 127.0.0.1).")
    void host(String value) {
        overrides.put("host", value);
    }

    @Option(names = "--port", paramLabel = "N", description = "The port; 0 takes any free one (default: 8080).")
    void port(String value) {
        overrides.put("port", value);
    }

    @Option(names = "--workers", paramLabel = "N", description = "How many runs may go on at once (default: 2).")
    void workers(String value) {
        overrides.put("workers", value);
    }

    @Option(
            names = "--worker-heap",
            paramLabel = "SIZE",
            description = "Each run's memory, such as 4g (default: a quarter of the machine's).")
    void workerHeap(String value) {
        overrides.put("worker-heap", value);
    }

    @Option(
            names = "--run-time-limit",
            paramLabel = "TIME",
            description = "How long a run may take, such as 90s or 10m (default: 12h).")
    void runTimeLimit(String value) {
        overrides.put("run-time-limit", value);
    }

    @Option(
            names = "--plugin-start-limit",
            paramLabel = "TIME",
            description = "How long a plugin may take to start (default: 30s).")
    void pluginStartLimit(String value) {
        overrides.put("plugin-start-limit", value);
    }

    public ServeCommand(Installation installation) {
        this.installation = installation;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Home home = HomeOption.local(folder);
        try (HomeOwner owner = new HomeOwner(installation, home, lock(home))) {
            HomeOwner.Started started = owner.start(true, overrides);
            URI url = started.url();
            Optional<String> setupToken = started.polymine().accounts().setupToken();
            if (setupToken.isPresent()) {
                Terminal.println("Create the administrator with this one-time link: "
                        + url.resolve("setup?token=" + setupToken.get()));
            }
            Terminal.println("Polymine is ready at " + url);
            // A signal ends the process, and the owner's shutdown hook closes the home.
            new CountDownLatch(1).await();
        }
        return 0;
    }

    /** Waits for a single command to finish, but not for a server. */
    private static FileChannel lock(Home home) throws IOException {
        for (int polls = 0; ; polls++) {
            Optional<FileChannel> lock = home.tryLock();
            if (lock.isPresent()) {
                return lock.get();
            }
            Optional<Home.Address> server = home.address().filter(Home.Address::server);
            if (server.isPresent()) {
                throw new RefusedException(home.folder() + " is being served already, at "
                        + server.get().url() + ". Stop that server, or name another --home.");
            }
            if (polls == 0) {
                Terminal.say("Waiting for another process to finish with " + home.folder() + ".");
            }
            HomeClient.pause(Duration.ofMillis(200));
        }
    }
}
