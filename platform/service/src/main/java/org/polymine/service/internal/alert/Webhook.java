package org.polymine.service.internal.alert;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import org.polymine.api.RefusedException;
import org.polymine.engine.json.Json;

/** Posts an alert as JSON. The class is loaded, and its client made, only for the first one. */
final class Webhook {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(15);

    /** A redirect could lead to an address that is not allowed. */
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .connectTimeout(TIME_LIMIT)
            .build();

    private Webhook() {}

    /** The answer's body is never read, so it can neither hold the sender up nor be shown to a user. */
    static void post(URI address, Message alert) {
        HttpRequest request = HttpRequest.newBuilder(address)
                .timeout(TIME_LIMIT)
                .header("Content-Type", "application/json")
                .header("User-Agent", "Polymine")
                .header("Idempotency-Key", alert.id())
                .POST(HttpRequest.BodyPublishers.ofString(Json.write(alert)))
                .build();
        try {
            HttpResponse<InputStream> answer = CLIENT.send(request, HttpResponse.BodyHandlers.ofInputStream());
            answer.body().close();
            int status = answer.statusCode();
            if (status >= HttpURLConnection.HTTP_MULT_CHOICE) {
                throw new RefusedException(address.getHost() + " answered with status " + status
                        + (status < HttpURLConnection.HTTP_BAD_REQUEST ? ". Redirects are not followed." : "."));
            }
        } catch (IOException failure) {
            throw new RefusedException(
                    address.getHost() + " could not be reached: "
                            + requireNonNullElse(failure.getMessage(), "no connection was made") + ".",
                    failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new RefusedException("The sending was interrupted.", interrupted);
        }
    }
}
