package org.polymine.service.config;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Pattern;

/** Host names and web addresses as settings give them. No name is looked up. */
public final class Hosts {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[?(::1|0(:0){6}:1)]?");
    private static final int MAX_PORT = 65_535;

    private Hosts() {}

    public static boolean isLoopback(String host) {
        return LOOPBACK.matcher(host).matches();
    }

    /** Whether what is sent there is encrypted, or stays on its machine. */
    public static boolean isConfidential(URI address) {
        return address.getHost() != null
                && ("https".equalsIgnoreCase(address.getScheme())
                        || ("http".equalsIgnoreCase(address.getScheme()) && isLoopback(address.getHost())));
    }

    /** A setting that holds a confidential address, with no user or query in it. */
    public static URI webAddress(Configuration settings, String name) {
        String permitted = "an address such as https://host.example.com/path (http:// is only for localhost)";
        try {
            URI address = new URI(settings.text(name));
            if (!isConfidential(address)
                    || address.getPort() > MAX_PORT
                    || address.getUserInfo() != null
                    || address.getQuery() != null
                    || address.getFragment() != null) {
                throw settings.wrong(name, permitted);
            }
            return address;
        } catch (URISyntaxException malformed) {
            throw settings.wrong(name, permitted);
        }
    }
}
