package org.polymine.cli.home;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.polymine.api.RefusedException;
import org.polymine.service.config.Hosts;

/** A server that is reached with a personal token. No message repeats the token, or an address that may hold one. */
record RemoteServer(Home.Address address) implements Destination {

    /** The characters of RFC 6750. The JDK would quote a header with any others in its refusal. */
    private static final Pattern TOKEN = Pattern.compile("[A-Za-z0-9._~+/-]{1,500}=*");

    private static final int MAX_FILE_BYTES = 4096;

    static RemoteServer of(String url, Supplier<String> token, boolean allowHttp) {
        URI root = root(url);
        if (!Hosts.isConfidential(root) && !allowHttp) {
            throw new RefusedException("The token would cross the network to " + root.getHost()
                    + " unencrypted. Use https://, or give --allow-http.");
        }
        String secret = token.get().strip();
        if (!TOKEN.matcher(secret).matches()) {
            throw new RefusedException(
                    "That is no token. Give only the secret, on one line, as it was shown when the token was made.");
        }
        return new RemoteServer(new Home.Address(root, secret, true));
    }

    /** With one slash at its end, and without the API's own path, which users copy along. */
    private static URI root(String url) {
        String advice = "Give the server as https://HOST[:PORT], with no user, token or query in it.";
        try {
            URI root = new URI(url.strip().replaceFirst("(/api/v1)?/*$", "") + "/");
            if (!String.valueOf(root.getScheme()).matches("(?i)https?")
                    || root.getHost() == null
                    || root.getPort() > 65_535
                    || root.getUserInfo() != null
                    || root.getQuery() != null
                    || root.getFragment() != null) {
                throw new RefusedException(advice);
            }
            return root;
        } catch (URISyntaxException malformed) {
            throw new RefusedException(advice);
        }
    }

    /** The file is not named in a refusal, since a token may have been given in place of its name. */
    static String readToken(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(MAX_FILE_BYTES), UTF_8).replace("\uFEFF", "");
        } catch (IOException unreadable) {
            throw new RefusedException("The token file cannot be read. Check its name and its permissions.");
        }
    }
}
