package org.polymine.web.internal.server;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.List;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.polymine.api.RefusedException;
import org.polymine.web.TlsFiles;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Serves TLS with the certificate that is in the files now. */
final class Tls {
    private static final Logger LOG = LoggerFactory.getLogger(Tls.class);

    /** The key store is only in memory, but must have a password. */
    private static final String NO_SECRET = "polymine";

    private final TlsFiles files;
    private final SslContextFactory.Server factory = new SslContextFactory.Server();
    private final List<String> names;
    private List<String> versionsSeen;

    Tls(TlsFiles files) {
        this.files = files;
        versionsSeen = versions();
        Credentials credentials = Credentials.read(files);
        names = credentials.names();
        factory.setIncludeProtocols("TLSv1.3", "TLSv1.2");
        factory.setKeyStorePassword(NO_SECRET);
        factory.setKeyStore(storeOf(credentials));
    }

    SslContextFactory.Server factory() {
        return factory;
    }

    List<String> names() {
        return names;
    }

    /** A renewal writes two files, so between them the key may not fit. The earlier certificate then stays. */
    synchronized void takeUpRenewal() {
        List<String> versions = versions();
        if (versions.equals(versionsSeen)) {
            return;
        }
        versionsSeen = versions;
        try {
            KeyStore renewed = storeOf(Credentials.read(files));
            factory.reload(same -> same.setKeyStore(renewed));
            LOG.info("The renewed {} is in use", files);
        } catch (Exception unusable) {
            LOG.warn("The earlier certificate stays in use. {}", unusable.getMessage());
        }
    }

    /** Through links, which is how certbot and Kubernetes renew. A file may also become readable only later. */
    private List<String> versions() {
        return files.paths().stream()
                .map(Path::toFile)
                .map(file -> file.lastModified() + " " + file.length() + " " + file.canRead())
                .toList();
    }

    private KeyStore storeOf(Credentials credentials) {
        Instant end = credentials.chain().get(0).getNotAfter().toInstant();
        if (end.isBefore(Instant.now())) {
            LOG.warn("The {} expired at {}, and browsers will refuse it", files, end);
        }
        try {
            KeyStore store = KeyStore.getInstance("PKCS12");
            store.load(null, null);
            store.setKeyEntry(
                    "server",
                    credentials.key(),
                    NO_SECRET.toCharArray(),
                    credentials.chain().toArray(X509Certificate[]::new));
            return store;
        } catch (GeneralSecurityException | IOException unusable) {
            throw new RefusedException("The " + files + " cannot be used: " + unusable.getMessage() + ".", unusable);
        }
    }
}
