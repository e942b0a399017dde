package org.polymine.web;

import java.net.URI;
import org.polymine.service.Polymine;

/** Serves the console and the REST API. It starts in two stages, so that a home can open while it gets ready. */
public interface WebServer {
    /** Binds the port and returns the base URL. Every request is answered with 503 until {@link #serve} is called. */
    URI start(WebSettings settings);

    void serve(Polymine polymine);

    /** Closes the port. Does nothing unless the server has started. */
    void stop();
}
