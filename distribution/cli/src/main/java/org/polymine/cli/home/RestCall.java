package org.polymine.cli.home;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URL;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.cli.terminal.OutputFile;
import org.polymine.engine.json.Json;

/** One request to the REST API. */
record RestCall(String method, String path, RestCall.@Nullable Body body) {
    private static final int CONNECT_MILLIS = 15_000;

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
            throw new RefusedException(requireNonNullElse(
                    detail, to.url() + " answered with status " + status + ". Check that it is Polymine's address."));
        }
    }
}
