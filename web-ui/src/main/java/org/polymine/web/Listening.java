package org.polymine.web;

import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.polymine.api.RefusedException;
import org.polymine.service.config.Configuration;
import org.polymine.service.config.Hosts;
import org.polymine.web.internal.server.Proxies;

/**
 * Where the server listens, and how users reach it. Whatever leaves the machine is encrypted, by Polymine or by a proxy.
 *
 * @param port 0 for any free one
 * @param origin the scheme, host and port that users open, where a setting gives them
 * @param prefix empty, or a path with no slash at its end
 * @param proxies addresses and networks
 */
public record Listening(
        String host,
        InetAddress ip,
        int port,
        Optional<URI> origin,
        String prefix,
        Optional<TlsFiles> tls,
        List<String> proxies) {
    static final Listening PRIVATE = new Listening(
            InetAddress.getLoopbackAddress().getHostAddress(),
            InetAddress.getLoopbackAddress(),
            0,
            Optional.empty(),
            "",
            Optional.empty(),
            List.of());

    private static final int MAX_PORT = 65_535;
    private static final String PATH = "(/[A-Za-z0-9_~-][A-Za-z0-9._~-]*)*";
    private static final String WAYS =
            "Set tls-certificate and tls-key, or tls-keystore; or, behind a proxy that adds TLS, trusted-proxies and public-url. See docs/network.md.";

    static Listening of(Configuration settings) {
        Optional<URI> publicUrl = settings.find("public-url").map(given -> Hosts.webAddress(settings, "public-url"));
        Listening listening = new Listening(
                settings.text("host"),
                ipOf(settings),
                settings.number("port", 0, MAX_PORT),
                publicUrl.map(Listening::originOf),
                prefixOf(settings, publicUrl.map(URI::getRawPath).orElse("")),
                TlsFiles.of(settings),
                settings.list("trusted-proxies"));
        if (!listening.proxies.stream().allMatch(Proxies::isNetwork)) {
            throw settings.wrong(
                    "trusted-proxies", "addresses or networks with commas between, such as 127.0.0.1, 10.1.0.0/24");
        }
        listening.requireEncryption(settings);
        return listening;
    }

    private void requireEncryption(Configuration settings) {
        boolean saysHttps =
                origin.filter(url -> url.getScheme().equals("https")).isPresent();
        if (!proxies.isEmpty()) {
            if (origin.isEmpty()) {
                throw settings.wrong("public-url", "the address that users open, since trusted-proxies is set");
            }
        } else if (tls.isPresent()) {
            if (origin.isPresent() && !saysHttps) {
                throw settings.wrong("public-url", "an https:// address, since Polymine serves TLS");
            }
        } else if (!ip.isLoopbackAddress()) {
            throw new RefusedException("The host " + host
                    + " is beyond loopback, where passwords and data would cross the network unencrypted. " + WAYS);
        } else if (saysHttps) {
            throw new RefusedException(
                    "The setting public-url is an https:// address, but nothing is set to serve it. " + WAYS);
        }
    }

    private static InetAddress ipOf(Configuration settings) {
        try {
            return InetAddress.getAllByName(settings.text("host"))[0];
        } catch (UnknownHostException unknown) {
            throw settings.wrong("host", "a name or address of this machine, such as 127.0.0.1");
        }
    }

    /** As a browser spells it. */
    private static URI originOf(URI url) {
        return URI.create((url.getScheme() + "://" + url.getRawAuthority())
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^(https:.*):443$|^(http:.*):80$", "$1$2"));
    }

    private static String prefixOf(Configuration settings, String publicPath) {
        String ofUrl = publicPath.replaceFirst("/+$", "");
        String own =
                ("/" + settings.text("path-prefix")).replaceFirst("^/+", "/").replaceFirst("/+$", "");
        if (!ofUrl.matches(PATH)) {
            throw settings.wrong("public-url", "an address whose path has only letters, digits and the signs . _ ~ -");
        } else if (!own.matches(PATH)) {
            throw settings.wrong("path-prefix", "a path of letters, digits and the signs . _ ~ -, such as /polymine");
        } else if (!own.isEmpty() && !ofUrl.isEmpty() && !own.equals(ofUrl)) {
            throw settings.wrong("path-prefix", ofUrl + " or empty, since public-url has that path");
        }
        return own.isEmpty() ? ofUrl : own;
    }
}
