package org.polymine.web.internal.server;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.service.config.Hosts;
import org.polymine.web.Listening;

/** The URL of a server, and the names that it answers to. {@code certified} are the names in its certificate. */
record Address(Listening listening, List<String> certified) {
    URI forUsers(int boundPort) {
        return listening
                .origin()
                .map(origin -> origin.resolve(listening.prefix() + "/"))
                .orElseGet(() -> url(listening.tls().isPresent() ? "https" : "http", name(), boundPort));
    }

    /** A browser accepts only a name that is in the certificate. */
    private String name() {
        String own = listening.ip().isAnyLocalAddress() ? "localhost" : listening.host();
        Stream<String> fitting = certified.stream()
                .filter(name -> !name.startsWith("*"))
                .sorted(Comparator.comparing((String name) -> !name.equalsIgnoreCase(listening.host()))
                        .thenComparing(
                                name -> Hosts.isLoopback(name) != listening.ip().isLoopbackAddress()));
        return fitting.findFirst().orElse(own);
    }

    URI url(String scheme, String host, int port) {
        try {
            return new URI(scheme, null, host, port, listening.prefix() + "/", null, null);
        } catch (URISyntaxException failure) {
            throw new RefusedException(
                    "The host name '" + host + "' cannot stand in an address. Set public-url.", failure);
        }
    }

    /** On loopback, any other name is that of a web site whose DNS points here to get round the browser's checks. */
    boolean answersTo(String name) {
        return !listening.ip().isLoopbackAddress()
                || Hosts.isLoopback(name)
                || name.equalsIgnoreCase(listening.host())
                || certified.stream().anyMatch(name::equalsIgnoreCase)
                || listening
                        .origin()
                        .filter(origin -> name.equalsIgnoreCase(origin.getHost()))
                        .isPresent();
    }
}
