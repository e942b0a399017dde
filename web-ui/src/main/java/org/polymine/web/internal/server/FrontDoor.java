package org.polymine.web.internal.server;

import java.util.function.BooleanSupplier;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.polymine.web.internal.Problem;

/** Meets every request: sets the security headers, checks the host, and answers {@code /health}. */
final class FrontDoor extends Handler.Wrapper {
    /** Vaadin needs inline and evaluated scripts. Nothing may come from, or go to, another origin. */
    private static final String CONTENT_POLICY = String.join(
            "; ",
            "default-src 'self'",
            "script-src 'self' 'unsafe-inline' 'unsafe-eval'",
            "style-src 'self' 'unsafe-inline'",
            "img-src 'self' data:",
            "font-src 'self' data:",
            "object-src 'none'",
            "base-uri 'self'",
            "form-action 'self'",
            "frame-ancestors 'none'");

    private final Address address;
    private final BooleanSupplier ready;

    FrontDoor(Address address, BooleanSupplier ready, Handler contexts) {
        super(contexts);
        this.address = address;
        this.ready = ready;
    }

    static void secure(HttpFields.Mutable headers) {
        headers.put("Content-Security-Policy", CONTENT_POLICY);
        headers.put("X-Content-Type-Options", "nosniff");
        headers.put("X-Frame-Options", "DENY");
        headers.put("Referrer-Policy", "same-origin");
        headers.put(HttpHeader.CACHE_CONTROL, "no-store");
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        secure(response.getHeaders());
        if (!address.answersTo(Request.getServerName(request))) {
            String detail = "This server listens on loopback, and answers only to localhost and loopback addresses.";
            ProblemResponses.send(response, Problem.of(HttpStatus.FORBIDDEN_403, detail), callback);
        } else if (!ready.getAsBoolean()) {
            response.getHeaders().put(HttpHeader.RETRY_AFTER, "1");
            String detail = "Polymine is starting. Try again in a moment.";
            ProblemResponses.send(response, Problem.of(HttpStatus.SERVICE_UNAVAILABLE_503, detail), callback);
        } else if ("/health".equals(Request.getPathInContext(request))) {
            response.getHeaders().put(HttpHeader.CONTENT_TYPE, "application/json");
            Content.Sink.write(response, true, "{\"status\":\"up\"}", callback);
        } else {
            return super.handle(request, response, callback);
        }
        return true;
    }
}
