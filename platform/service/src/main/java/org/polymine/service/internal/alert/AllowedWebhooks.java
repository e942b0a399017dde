package org.polymine.service.internal.alert;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.regex.Pattern;
import org.polymine.api.RefusedException;
import org.polymine.service.internal.home.Descriptions;

/** The addresses that an administrator lets rules call. They are compared by their parts, never as text. */
record AllowedWebhooks(List<String> entries) {
    private static final int MAX_CHARACTERS = 2000;

    /** Servers differ on where these lead: dot segments, and encoded dots, slashes and percent signs. */
    private static final Pattern AMBIGUOUS = Pattern.compile("(?i)/\\.\\.?(/|;|$)|%(2e|2f|5c|25|00)");

    static void checkEntry(String entry) {
        if (parse(entry).getRawQuery() != null) {
            throw new RefusedException("Leave the question mark, and what follows it, out of '" + entry + "'.");
        }
    }

    URI checked(String target) {
        URI address = parse(target);
        if (entries.stream().map(AllowedWebhooks::parse).noneMatch(entry -> allows(entry, address))) {
            throw new RefusedException(
                    "The webhook " + target + " is not allowed. An administrator can allow it in the alert settings.");
        }
        return address;
    }

    private static boolean allows(URI entry, URI address) {
        return entry.getScheme().equalsIgnoreCase(address.getScheme())
                && entry.getHost().equalsIgnoreCase(address.getHost())
                && port(entry) == port(address)
                && (path(entry).endsWith("/")
                        ? path(address).startsWith(path(entry))
                        : path(address).equals(path(entry)));
    }

    private static int port(URI address) {
        return address.getPort() >= 0 ? address.getPort() : address.getScheme().equalsIgnoreCase("https") ? 443 : 80;
    }

    private static String path(URI address) {
        return address.getRawPath().isEmpty() ? "/" : address.getRawPath();
    }

    private static URI parse(String text) {
        try {
            URI address = new URI(text.length() > MAX_CHARACTERS ? "" : text);
            if (String.valueOf(address.getScheme()).matches("(?i)https?")
                    && address.getHost() != null
                    && address.getPort() <= 65_535
                    && address.getRawUserInfo() == null
                    && address.getRawFragment() == null
                    && !AMBIGUOUS.matcher(address.getRawPath()).find()) {
                return address;
            }
        } catch (URISyntaxException malformed) {
            // Refused below.
        }
        throw new RefusedException(
                "'" + Descriptions.cut(text)
                        + "' is not a plain address such as https://hooks.example.com/alerts. It can have no user, no # and no .. in its path.");
    }
}
