package org.polymine.service.internal;

import java.nio.file.Files;
import java.time.Instant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import javax.net.ssl.SSLContext;
import java.security.KeyStore;
import java.security.KeyPair;
import org.junit.jupiter.api.Test;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.util.ObjectPair;
import com.unboundid.util.ssl.cert.PublicKeyAlgorithmIdentifier;
import com.unboundid.util.ssl.cert.SignatureAlgorithmIdentifier;
import com.unboundid.util.ssl.cert.X509Certificate;
import java.security.cert.Certificate;
import javax.net.ssl.KeyManagerFactory;
/** A test server's own certificate, and the file with which a client trusts it. */
public record SelfSigned(SSLContext server, Path file) {
    public static SelfSigned of(String host, Path folder) throws Exception {
        ObjectPair<X509Certificate, KeyPair> made = X509Certificate.generateSelfSignedCertificate(
                SignatureAlgorithmIdentifier.SHA_256_WITH_ECDSA, PublicKeyAlgorithmIdentifier.EC, 256, new DN("CN=" + host),
                Instant.now().minusSeconds(3600).toEpochMilli(), Instant.now().plusSeconds(3600).toEpochMilli());
        KeyStore keys = KeyStore.getInstance("JKS");
        keys.load(null, null);
        keys.setKeyEntry("server", made.getSecond().getPrivate(), new char[0], new Certificate[] {made.getFirst().toCertificate()});
        KeyManagerFactory managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        managers.init(keys, new char[0]);
        SSLContext server = SSLContext.getInstance("TLS");
        server.init(managers.getKeyManagers(), null, null);
        String asNotepadSavesIt = "\uFEFF" + String.join("\r\n", made.getFirst().toPEM());
        return new SelfSigned(server, Files.writeString(folder.resolve(host + ".pem"), asNotepadSavesIt));
    }
}
