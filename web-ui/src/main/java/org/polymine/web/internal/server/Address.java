package org.polymine.web.internal.server;

import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.regex.Pattern;
import org.polymine.api.RefusedException;
import org.polymine.web.WebSettings;

/** Where the server listens, and the names that it answers to. */
record Address(String host, InetAddress ip, int port) {
    private static final Pattern LOOPBACK_NAME =
            Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[(::1|0(:0){6}:1)]", Pattern.CASE_INSENSITIVE);

    static Address of(WebSettings settings) {
        if (settings.port() < 0 || settings.port() > 65_535) {
            throw new RefusedException("The port must be from 0 to 65535, not " + settings.port() + ".");
        }
        try {
            Address address =
                    new Address(settings.host(), InetAddress.getAllByName(settings.host())[0], settings.port());
            address.url(settings.port());
            return address;
        } catch (UnknownHostException | IllegalArgumentException failure) {
            throw new RefusedException(
                    "There is no host '" + settings.host()
                            + "'. Give --host a name or address of this machine, such as 127.0.0.1.",
                    failure);
        }
    }

    /** A server on every interface is reached through loopback. */
    URI url(int boundPort) {
        try {
            return new URI("http", null, ip.isAnyLocalAddress() ? "127.0.0.1" : host, boundPort, "/", null, null);
        } catch (URISyntaxException failure) {
            throw new IllegalArgumentException(failure);
        }
    }

    /** On loopback, any other name is that of a web site whose DNS points here to get round the browser's checks. */
    boolean answersTo(String name) {
        return !ip.isLoopbackAddress()
                || name.equalsIgnoreCase(host)
                || LOOPBACK_NAME.matcher(name).matches();
    }
}
