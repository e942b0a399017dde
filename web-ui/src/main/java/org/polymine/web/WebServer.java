package org.polymine.web;

import java.net.URI;
import java.time.Duration;
import org.polymine.service.Polymine;

/** Serves the console and the REST API. It starts in two stages, so that a home can open while it gets ready. */
public interface WebServer {
    /**
     * Base URLs, each with a slash at its end.
     *
     * @param forCommands plain HTTP on loopback, so that the command line needs neither the proxy nor trust in a certificate
     */
    record Urls(URI forUsers, URI forCommands) {}

    /** Binds the port. Every request is answered with 503 until {@link #serve} is called. */
    Urls start(WebSettings settings);

    void serve(Polymine polymine);

    /** From now on the server is not ready, and answers only requests that read. */
    void drain();

    /** Waits until no request is under way, or for at most so long. */
    void awaitRequests(Duration patience);

    /** Closes the port. Does nothing unless the server has started. */
    void stop();
}
