package org.polymine.cli.home;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.SocketException;
import java.net.URLEncoder;
import java.net.UnknownHostException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.json.Json;
import org.polymine.service.run.RunDetails;

/** Speaks REST to a remote server, to a home's server or, where there is none, to services that it starts for itself. */
public final class HomeClient implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(100);

    /** Asking more often takes a core from the run. */
    private static final Duration WORK_POLL = Duration.ofMillis(300);

    private static final int ATTEMPTS = 3;
    private static final int PAGE = 10_000;

    private final Installation installation;
    private final Place place;
    private final boolean brief;
    private Home.@Nullable Address address;
    private @Nullable HomeOwner owner;

    private HomeClient(Installation installation, Place place, boolean brief) {
        this.installation = installation;
        this.place = place;
        this.brief = brief;
    }

    /** For a command that changes the home or streams from it. It waits for another such command, whose services end when it does. */
    static HomeClient lasting(Installation installation, Place place) {
        return new HomeClient(installation, place, false);
    }

    /** For a command that may be repeated, such as a list or a cancel. It also uses another command's services. */
    public static HomeClient brief(Installation installation, Place place) {
        return new HomeClient(installation, place, true);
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

    /** All of a list, however many pages it has. */
    public <T> List<T> list(String path, Class<T> element) throws IOException {
        return first(path, element, Integer.MAX_VALUE);
    }

    /** The first of a list. Where there are more, a note says so. */
    <T> List<T> first(String path, Class<T> element, int most) throws IOException {

        List<T> items = new ArrayList<>();
        List<T> page;
        long total;
        do {
            String range = "offset=" + items.size() + "&limit=" + Math.min(PAGE, most - items.size());
            RestCall.Answer answer = call(new RestCall("GET", path + (path.contains("?") ? "&" : "?") + range, null));
            page = Json.readList(answer.text(), element);
            total = answer.total();
        } while (items.addAll(page) && items.size() < Math.min(total, most));
        notePart(items.size(), total);
        return items;
    }

    RemoteRows.Page firstRows(Query query, int most) throws IOException {
        RestCall.Answer answer =
                call(new RestCall("GET", query.with("limit", most).toString(), null));
        RemoteRows.Page page = Json.read(answer.text(), RemoteRows.Page.class);
        notePart(page.rows().size(), answer.total());
        return page;
    }

    private static void notePart(int shown, long total) {
        if (shown < total) {
            Terminal.say("These are the first " + shown + " of " + total + ".");
        }
    }

    <T> T post(String path, @Nullable Path body, Class<T> type) throws IOException {
        return Json.read(text("POST", path, body), type);
    }

    String text(String method, String path, @Nullable Path file) throws IOException {
        return answer(method, path, file == null ? null : new RestCall.Body(Files.size(file), out -> copy(file, out)));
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
        return answer(method, path, new RestCall.Body(bytes.length, out -> out.write(bytes)));
    }

    private String answer(String method, String path, RestCall.@Nullable Body body) throws IOException {
        return call(new RestCall(method, path, body)).text();
    }

    /** A last request from a command that is ending, as at Ctrl-C. It starts nothing, and may come to nothing. */
    void tellServer(String path) {
        Home.Address server = address;
        try {
            if (server != null && owner == null) {
                new RestCall("POST", place.path(path), null).send(server).body().close();
            }
        } catch (IOException | RefusedException gone) {
            Terminal.say("The server could not be told to stop the work: " + gone.getMessage());
        }
    }

    void download(String path, OutputStream out) throws IOException {
        try (InputStream answer = call(new RestCall("GET", path, null)).body()) {
            answer.transferTo(out);
        }
    }

    private RestCall.Answer call(RestCall call) throws IOException {
        RestCall placed = new RestCall(call.method(), place.path(call.path()), call.body());
        return place.destination() instanceof Home home
                ? call(home, placed)
                : call((RemoteServer) place.destination(), placed);
    }

    private RestCall.Answer call(RemoteServer server, RestCall call) {
        try {
            if (address == null) {
                // A wrong token or address shows here, and not as a broken pipe halfway through an upload.
                RestCall.Answer account = new RestCall("GET", "account", null).send(server.address());
                if (!account.text().startsWith("{\"name\"")) {
                    throw new RefusedException(server.address().url() + " does not answer as Polymine does.");
                }
                address = server.address();
            }
            return call.send(server.address());
        } catch (IOException failure) {
            String cause = failure.getMessage();
            if (failure instanceof UnknownHostException) {
                cause = "there is no such host";
            } else if (failure.getCause() instanceof CertificateException) {
                cause =
                        "its certificate is not trusted, or is for another name. For a private authority, put -Djavax.net.ssl.trustStore=FILE in JAVA_OPTS";
            }
            throw new RefusedException(server.address().url() + " cannot be reached: " + cause + ".", failure);
        }
    }

    private RestCall.Answer call(Home home, RestCall call) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                return call.send(connect(home));
            } catch (SocketException gone) {
                // The holder may have just stopped. A read, or a request that never reached it, is safe to send again.
                if (attempt == ATTEMPTS
                        || owner != null
                        || !(call.method().equals("GET") || brief || gone instanceof ConnectException)) {
                    throw new RefusedException(
                            "The Polymine that holds " + home.folder() + " does not answer: " + gone.getMessage() + ".",
                            gone);
                }
                address = null;
                pause(POLL);
            }
        }
    }

    private Home.Address connect(Home home) throws IOException {
        boolean told = false;
        while (address == null) {
            Optional<FileChannel> lock = home.tryLock();
            if (lock.isPresent()) {
                owner = new HomeOwner(installation, home, lock.get());
                address = owner.start(false, Map.of()).address();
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
