package org.polymine.web.internal;

import java.net.URI;
import java.util.function.Supplier;
import org.polymine.service.Polymine;
import org.polymine.web.WebSettings;

/**
 * What the console and the REST API know of the server that they are mounted on.
 *
 * @param url the one that users open, with a slash at its end
 * @param port the one that is bound
 */
public record Entrance(Supplier<Polymine> home, WebSettings settings, URI url, int port) {
    public String prefix() {
        return settings.listening().prefix();
    }

    /** Whether browsers speak HTTPS, to this server or to its proxy. */
    public boolean isSecure() {
        return url.getScheme().equals("https");
    }
}
