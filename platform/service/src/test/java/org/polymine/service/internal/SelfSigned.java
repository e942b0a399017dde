package org.polymine.service.internal;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.util.ObjectPair;
import com.unboundid.util.ssl.cert.PublicKeyAlgorithmIdentifier;
import com.unboundid.util.ssl.cert.SignatureAlgorithmIdentifier;
import com.unboundid.util.ssl.cert.X509Certificate;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.time.Instant;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** A test server's own certificate, and the file with which a client trusts it. */
public record SelfSigned(SSLContext server, Path file) {
    public static SelfSigned of(String host, Path folder) throws Exception {
        ObjectPair<X509Certificate, KeyPair> made = X509Certificate.generateSelfSignedCertificate(
                SignatureAlgorithmIdentifier.SHA_256_WITH_ECDSA,
                PublicKeyAlgorithmIdentifier.EC,
                256,
                new DN("CN=" + host),
                Instant.now().minusSeconds(3600).toEpochMilli(),
                Instant.now().plusSeconds(3600).toEpochMilli());
        KeyStore keys = KeyStore.getInstance("JKS");
        keys.load(null, null);
        keys.setKeyEntry("server", made.getSecond().getPrivate(), new char[0], new Certificate[] {
            made.getFirst().toCertificate()
        });
        KeyManagerFactory managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        managers.init(keys, new char[0]);
        SSLContext server = SSLContext.getInstance("TLS");
        server.init(managers.getKeyManagers(), null, null);
        String asNotepadSavesIt = "\uFEFF" + String.join("\r\n", made.getFirst().toPEM());
        return new SelfSigned(server, Files.writeString(folder.resolve(host + ".pem"), asNotepadSavesIt));
    }
}
