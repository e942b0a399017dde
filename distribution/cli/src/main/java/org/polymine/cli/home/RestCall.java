package org.polymine.cli.home;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URL;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.cli.terminal.OutputFile;
import org.polymine.engine.json.Json;
import org.polymine.web.Allowances;

/** One request to the REST API. */
record RestCall(String method, String path, RestCall.@Nullable Body body) {
    private static final int CONNECT_MILLIS = 15_000;
    private static final int TOO_MANY_REQUESTS = 429;
    private static final int MOST_SECONDS_TO_WAIT = 61;
    private static final int ATTEMPTS = 5;

    record Body(long size, OutputFile.Content content) {}

    /** {@code total} is what a list has in all, or -1 for another answer. */
    record Answer(InputStream body, long total) {
        String text() throws IOException {
            try (body) {
                return new String(body.readAllBytes(), UTF_8);
            }
        }
    }

    private record Problem(@Nullable String detail) {}

    /** Any answer but a success is a refusal. A redirect is not followed, lest the token go with it. */
    Answer send(Home.Address to) throws IOException {
        if (body != null && body.size() > Allowances.LEAST_UPLOAD_BYTES) {
            requireRoom(to, body.size());
        }
        return answerOf(sendPatiently(to), to);
    }

    /** A server that refuses an upload stops reading it, which would show here only as a broken pipe. */
    private static void requireRoom(Home.Address to, long bytes) throws IOException {
        HttpURLConnection asked = new RestCall("GET", "account", null).sendPatiently(to);
        answerOf(asked, to).body().close();
        long limit = asked.getHeaderFieldLong(Allowances.UPLOAD_HEADER, Long.MAX_VALUE);
        if (bytes > limit) {
            throw new RefusedException(Allowances.tooLarge(limit));
        }
    }

    /** The server has done nothing with a request that was one too many, so any may be sent again. */
    private HttpURLConnection sendPatiently(Home.Address to) throws IOException {
        for (int attempt = 1; ; attempt++) {
            HttpURLConnection request = sendOnce(to);
            int seconds =
                    request.getResponseCode() == TOO_MANY_REQUESTS ? request.getHeaderFieldInt("Retry-After", 0) : 0;
            if (seconds < 1 || seconds > MOST_SECONDS_TO_WAIT || attempt == ATTEMPTS) {
                return request;
            }
            request.disconnect();
            HomeClient.pause(Duration.ofSeconds(seconds));
        }
    }

    private HttpURLConnection sendOnce(Home.Address to) throws IOException {
        URL url = to.url().resolve("api/v1/" + path).toURL();
        HttpURLConnection request = (HttpURLConnection)
                (to.url().getScheme().equalsIgnoreCase("https")
                        ? url.openConnection()
                        : url.openConnection(Proxy.NO_PROXY));
        request.setConnectTimeout(CONNECT_MILLIS);
        request.setInstanceFollowRedirects(false);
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
        return request;
    }

    private static Answer answerOf(HttpURLConnection request, Home.Address to) throws IOException {
        int status = request.getResponseCode();
        if (status >= HttpURLConnection.HTTP_OK && status < HttpURLConnection.HTTP_MULT_CHOICE) {
            return new Answer(request.getInputStream(), request.getHeaderFieldLong("X-Total-Count", -1));
        } else if (status == HttpURLConnection.HTTP_UNAUTHORIZED) {
            throw new RefusedException(to.url() + " refused the token. It is wrong, or has expired or been revoked.");
        }
        try (InputStream error = request.getErrorStream()) {
            boolean explained =
                    error != null && String.valueOf(request.getContentType()).contains("problem+json");
            String detail = explained
                    ? Json.read(new String(error.readAllBytes(), UTF_8), Problem.class)
                            .detail()
                    : null;
            String advice = status == HttpURLConnection.HTTP_ENTITY_TOO_LARGE
                    ? "A proxy in front of Polymine takes no upload this large."
                    : "Check that it is Polymine's address.";
            throw new RefusedException(
                    requireNonNullElse(detail, to.url() + " answered with status " + status + ". " + advice));
        }
    }
}
