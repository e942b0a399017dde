package org.polymine.service.internal.account;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.polymine.service.config.Configuration;

/** The certificate authorities that may vouch for a directory or an identity provider. */
public final class Authorities {
    private static final String BYTE_ORDER_MARK = new String("\uFEFF".getBytes(UTF_8), ISO_8859_1);

    private Authorities() {}

    /** Trusts only those in the file that a setting names or, where it names none, those that Java does. */
    public static SSLContext of(Configuration settings, String name) {
        Optional<Path> file = settings.path(name);
        try {
            if (file.isEmpty()) {
                return SSLContext.getDefault();
            }
            byte[] content = Files.readString(file.get(), ISO_8859_1)
                    .replace(BYTE_ORDER_MARK, "")
                    .getBytes(ISO_8859_1);
            KeyStore trusted = KeyStore.getInstance("PKCS12");
            trusted.load(null, null);
            for (Certificate authority :
                    CertificateFactory.getInstance("X.509").generateCertificates(new ByteArrayInputStream(content))) {
                trusted.setCertificateEntry("authority-" + trusted.size(), authority);
            }
            if (trusted.size() == 0) {
                throw settings.wrong(name, "a file with at least one certificate");
            }
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(trusted);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, trust.getTrustManagers(), null);
            return context;
        } catch (IOException | GeneralSecurityException unreadable) {
            throw settings.wrong(name, "a file of PEM certificates that Polymine's user may read");
        }
    }
}
