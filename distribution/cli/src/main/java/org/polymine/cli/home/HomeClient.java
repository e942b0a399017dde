package org.polymine.cli.home;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.SocketException;
import java.net.URLEncoder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.OutputFile;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.json.Json;
import org.polymine.service.run.RunDetails;
import org.polymine.web.WebSettings;

/** Speaks REST to a home's server or, where there is none, to services that it starts for itself. */
public final class HomeClient implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(100);

    /** Asking more often takes a core from the run. */
    private static final Duration WORK_POLL = Duration.ofMillis(300);

    private static final int ATTEMPTS = 3;

    private final Installation installation;
    private final Home home;
    private final boolean brief;
    private Home.@Nullable Address address;
    private @Nullable HomeOwner owner;

    private record Body(long size, OutputFile.Content content) {}

    private record Problem(@Nullable String detail) {}

    private HomeClient(Installation installation, Home home, boolean brief) {
        this.installation = installation;
        this.home = home;
        this.brief = brief;
    }

    /** For a command that changes the home or streams from it. It waits for another such command, whose services end when it does. */
    static HomeClient lasting(Installation installation, Home home) {
        return new HomeClient(installation, home, false);
    }

    /** For a command that may be repeated, such as a list or a cancel. It also uses another command's services. */
    public static HomeClient brief(Installation installation, Home home) {
        return new HomeClient(installation, home, true);
    }

    /** A user's text as one segment of a path, or as a value in a query. */
    static String escaped(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    /** Asks until queued work has ended. Services that this command has to start in place of a server's would never do it. */
    <T> T await(String path, Class<T> type, Predicate<T> ended, String ifServerStops) throws IOException {
        boolean ownServices = owner != null;
        while (true) {
            T state = get(path, type);
            if (ended.test(state)) {
                return state;
            }
            if (owner != null && !ownServices) {
                throw new RefusedException(ifServerStops);
            }
            pause(WORK_POLL);
        }
    }

    RunDetails awaitRun(long id) throws IOException {
        return await(
                "runs/" + id,
                RunDetails.class,
                details -> details.run().state().hasEnded(),
                "The server stopped before run " + id + " began. It stays queued for the next server; runs cancel " + id
                        + " withdraws it.");
    }

    <T> T get(String path, Class<T> type) throws IOException {
        return Json.read(text("GET", path, null), type);
    }

    public <T> List<T> list(String path, Class<T> element) throws IOException {
        return Json.readList(text("GET", path, null), element);
    }

    <T> T post(String path, @Nullable Path body, Class<T> type) throws IOException {
        return Json.read(text("POST", path, body), type);
    }

    String text(String method, String path, @Nullable Path file) throws IOException {
        return answer(method, path, file == null ? null : new Body(Files.size(file), out -> copy(file, out)));
    }

    /** In large pieces, since each is a call to the system on both sides. */
    private static void copy(Path file, OutputStream out) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] piece = new byte[1 << 18];
            for (int read = in.read(piece); read >= 0; read = in.read(piece)) {
                out.write(piece, 0, read);
            }
        }
    }

    String sendText(String method, String path, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        return answer(method, path, new Body(bytes.length, out -> out.write(bytes)));
    }

    private String answer(String method, String path, @Nullable Body body) throws IOException {
        try (InputStream answer = call(method, path, body)) {
            return new String(answer.readAllBytes(), UTF_8);
        }
    }

    /** A last request from a command that is ending, as at Ctrl-C. It starts nothing, and may come to nothing. */
    void tellServer(String path) {
        Home.Address server = address;
        try {
            if (server != null && owner == null) {
                send(server, "POST", path, null).close();
            }
        } catch (IOException | RefusedException gone) {
            Terminal.say("The server could not be told to stop the work: " + gone.getMessage());
        }
    }

    void download(String path, OutputStream out) throws IOException {
        try (InputStream answer = call("GET", path, null)) {
            answer.transferTo(out);
        }
    }

    private InputStream call(String method, String path, @Nullable Body body) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                return send(connect(), method, path, body);
            } catch (SocketException gone) {
                // The holder may have just stopped. A read, or a request that never reached it, is safe to send again.
                if (attempt == ATTEMPTS
                        || owner != null
                        || !(method.equals("GET") || brief || gone instanceof ConnectException)) {
                    throw new RefusedException(
                            "The Polymine that holds " + home.folder() + " does not answer: " + gone.getMessage() + ".",
                            gone);
                }
                address = null;
                pause(POLL);
            }
        }
    }

    private static InputStream send(Home.Address to, String method, String path, @Nullable Body body)
            throws IOException {
        HttpURLConnection request =
                (HttpURLConnection) to.url().resolve("api/v1/" + path).toURL().openConnection(Proxy.NO_PROXY);
        request.setRequestMethod(method);
        request.setRequestProperty("Authorization", "Bearer " + to.token());
        request.setRequestProperty("Accept", "*/*");
        if (body != null) {
            request.setRequestProperty("Content-Type", "application/octet-stream");
            request.setDoOutput(true);
            request.setFixedLengthStreamingMode(body.size());
            try (OutputStream out = request.getOutputStream()) {
                body.content().writeTo(out);
            }
        }
        if (request.getResponseCode() < HttpURLConnection.HTTP_BAD_REQUEST) {
            return request.getInputStream();
        }
        try (InputStream error = request.getErrorStream()) {
            boolean explained =
                    error != null && String.valueOf(request.getContentType()).contains("json");
            String detail = explained
                    ? Json.read(new String(error.readAllBytes(), UTF_8), Problem.class)
                            .detail()
                    : null;
            throw new RefusedException(
                    requireNonNullElse(detail, "The server answered with status " + request.getResponseCode() + "."));
        }
    }

    private Home.Address connect() throws IOException {
        boolean told = false;
        while (address == null) {
            Optional<FileChannel> lock = home.tryLock();
            if (lock.isPresent()) {
                owner = new HomeOwner(installation, home, lock.get());
                address = owner.start(new WebSettings("127.0.0.1", 0, false), Map.of())
                        .address();
            } else {
                Optional<Home.Address> holder = home.address();
                address = holder.filter(found -> brief || found.server()).orElse(null);
                if (address == null) {
                    if (holder.isPresent() && !told) {
                        Terminal.say("Waiting for another command to finish with " + home.folder() + ".");
                        told = true;
                    }
                    pause(POLL);
                }
            }
        }
        return address;
    }

    static void pause(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new RefusedException("The command was interrupted.", interrupted);
        }
    }

    @Override
    public void close() {
        if (owner != null) {
            owner.close();
        }
    }
}
