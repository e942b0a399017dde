package org.polymine.web.internal.server;

import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.polymine.web.internal.Entrance;
import org.polymine.web.internal.Problem;
import org.polymine.web.internal.RateLimit;

/** Meets every request: sets the security headers, finds out who sends it, and turns away what must go no further. */
final class FrontDoor extends Handler.Wrapper {
    private final Entrance entrance;
    private final Address address;
    private final BooleanSupplier started;
    private final Health health;
    private final Proxies proxies;
    private final RateLimit requests;

    FrontDoor(Entrance entrance, Address address, BooleanSupplier started, Health health, Handler contexts) {
        super(contexts);
        this.entrance = entrance;
        this.address = address;
        this.started = started;
        this.health = health;
        proxies = new Proxies(address.listening().proxies());
        requests = new RateLimit(entrance.settings().allowances().requestsPerMinute());
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        SecurityHeaders.put(response.getHeaders(), entrance.isSecure());
        if (!address.answersTo(Request.getServerName(request))) {
            String detail =
                    "This server listens on loopback, and answers only to loopback names and to that of its setting public-url.";
            ProblemResponses.send(response, Problem.of(HttpStatus.FORBIDDEN_403, detail), callback);
        } else if (!started.getAsBoolean()) {
            String detail = "Polymine is starting. Try again in a moment.";
            ProblemResponses.sendLater(response, HttpStatus.SERVICE_UNAVAILABLE_503, detail, 1, callback);
        } else if (health.isAsked(request)) {
            health.answer(request, response, callback);
        } else if (address.listening().tls().isEmpty() && !proxies.isInside(Proxies.peerOf(request))) {
            String detail = "Open " + entrance.url()
                    + " instead. This port is only for the setting trusted-proxies, which does not list "
                    + Request.getRemoteAddr(request) + ".";
            ProblemResponses.send(response, Problem.of(HttpStatus.FORBIDDEN_403, detail), callback);
        } else {
            admit(proxies.fromClient(request), response, callback);
        }
        return true;
    }

    private void admit(Request request, Response response, Callback callback) throws Exception {
        OptionalLong wait = requests.excess(Request.getRemoteAddr(request));
        if (wait.isPresent()) {
            String detail =
                    "Too many requests have come from this address. Slow down, or ask an administrator to raise requests-per-minute.";
            ProblemResponses.sendLater(response, HttpStatus.TOO_MANY_REQUESTS_429, detail, wait.getAsLong(), callback);
        } else if (!super.handle(request, response, callback)) {
            pointTheWay(request, response, callback);
        }
    }

    /** A proxy that takes the prefix off would follow a redirect for ever. */
    private void pointTheWay(Request request, Response response, Callback callback) {
        if (!entrance.prefix().isEmpty()
                && "/".equals(Request.getPathInContext(request))
                && !request.getHeaders().contains(HttpHeader.X_FORWARDED_FOR)) {
            response.setStatus(HttpStatus.SEE_OTHER_303);
            response.getHeaders().put(HttpHeader.LOCATION, entrance.prefix() + "/");
            callback.succeeded();
        } else {
            String detail = "Polymine is at " + entrance.url() + ". A proxy must pass the whole path on.";
            ProblemResponses.send(response, Problem.of(HttpStatus.NOT_FOUND_404, detail), callback);
        }
    }
}
