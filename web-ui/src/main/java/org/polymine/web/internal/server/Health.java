package org.polymine.web.internal.server;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Answers liveness and readiness, at the root as well as under the prefix, so that a probe need not know it. */
final class Health {
    private static final String LIVE = "/health";
    private static final String READY = "/health/ready";
    private static final int SECONDS_FOR_METADATA = 5;

    private final String prefix;
    private final Runnable checkMetadata;
    private final BooleanSupplier stopping;
    private CompletableFuture<Void> check = CompletableFuture.allOf();

    /** {@code checkMetadata} throws, or does not return, where the metadata does not answer. */
    Health(String prefix, Runnable checkMetadata, BooleanSupplier stopping) {
        this.stopping = stopping;
        this.prefix = prefix;
        this.checkMetadata = checkMetadata;
    }

    boolean isAsked(Request request) {
        return isAt(request, LIVE) || isAt(request, READY);
    }

    private boolean isAt(Request request, String path) {
        String asked = Request.getPathInContext(request);
        return path.equals(asked) || (prefix + path).equals(asked);
    }

    void answer(Request request, Response response, Callback callback) {
        if (!isAt(request, READY)) {
            say("up", response, callback);
            return;
        }
        if (stopping.getAsBoolean()) {
            Drain.turnAway(response, callback);
            return;
        }
        sharedCheck()
                .copy()
                .orTimeout(SECONDS_FOR_METADATA, TimeUnit.SECONDS)
                .thenRun(() -> say("ready", response, callback))
                .exceptionally(failure -> {
                    ProblemResponses.sendLater(
                            response,
                            HttpStatus.SERVICE_UNAVAILABLE_503,
                            "The metadata does not answer.",
                            SECONDS_FOR_METADATA,
                            callback);
                    return null;
                });
    }

    /** Anyone may ask, so all who ask at once share one transaction, and wait for it without a thread. */
    private synchronized CompletableFuture<Void> sharedCheck() {
        if (check.isDone()) {
            check = CompletableFuture.runAsync(checkMetadata, work -> new Thread(work, "polymine-readiness").start());
        }
        return check;
    }

    private static void say(String status, Response response, Callback callback) {
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "application/json");
        Content.Sink.write(response, true, "{\"status\":\"" + status + "\"}", callback);
    }
}
