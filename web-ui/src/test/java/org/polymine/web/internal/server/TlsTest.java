package org.polymine.web.internal.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.Date;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.openssl.PKCS8Generator;
import org.bouncycastle.openssl.jcajce.JcaPEMWriter;
import org.bouncycastle.openssl.jcajce.JcaPKCS8Generator;
import org.bouncycastle.openssl.jcajce.JceOpenSSLPKCS8EncryptorBuilder;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.eclipse.jetty.server.Server;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.api.RefusedException;
import org.polymine.web.Given;
import org.polymine.web.TlsFiles;
import org.polymine.web.WebServer;

class TlsTest {
    @TempDir
    Path folder;

    private static KeyPair authority;
    private static KeyPair keys;
    private static X509Certificate root;
    private static X509Certificate middle;
    private static X509Certificate own;

    @BeforeAll
    static void issue() throws Exception {
        KeyPair rootKeys = KeyPairGenerator.getInstance("EC").generateKeyPair();
        authority = KeyPairGenerator.getInstance("EC").generateKeyPair();
        KeyPairGenerator rsa = KeyPairGenerator.getInstance("RSA");
        rsa.initialize(2048);
        keys = rsa.generateKeyPair();
        root = certificate("root", rootKeys, "root", rootKeys);
        middle = certificate("middle", authority, "root", rootKeys);
        own = certificate("localhost", keys, "middle", authority);
    }

    @SuppressWarnings("JavaUtilDate") // The builder takes no other time.
    private static X509Certificate certificate(String name, KeyPair subject, String issuer, KeyPair signer)
            throws Exception {
        return new JcaX509CertificateConverter()
                .getCertificate(new JcaX509v3CertificateBuilder(
                                new X500Name("CN=" + issuer),
                                BigInteger.ONE,
                                Date.from(Instant.now().minusSeconds(3600)),
                                Date.from(Instant.now().plusSeconds(3600)),
                                new X500Name("CN=" + name),
                                subject.getPublic())
                        .addExtension(Extension.basicConstraints, true, new BasicConstraints(!name.equals("localhost")))
                        .addExtension(
                                Extension.subjectAlternativeName,
                                false,
                                new GeneralNames(new GeneralName(GeneralName.dNSName, name)))
                        .build(new JcaContentSignerBuilder("SHA256withECDSA").build(signer.getPrivate())));
    }

    private Path pem(String name, Object... blocks) throws IOException {
        StringWriter text = new StringWriter();
        try (JcaPEMWriter writer = new JcaPEMWriter(text)) {
            for (Object block : blocks) {
                writer.writeObject(block);
            }
        }
        return Files.writeString(
                folder.resolve(name), "\uFEFF" + text.toString().replace("\n", "\r\n"));
    }

    private static SSLContext trustingTheRoot() throws Exception {
        KeyStore trusted = KeyStore.getInstance("JKS");
        trusted.load(null, null);
        trusted.setCertificateEntry("root", root);
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(trusted);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }

    @Test
    void servesAChainInAnyOrderAndLeavesCommandsAPlainPort() throws Exception {
        JettyWebServer server = new JettyWebServer();
        WebServer.Urls urls = server.start(Given.settings(
                "tls-certificate=" + pem("all.pem", middle, keys.getPrivate(), own), "path-prefix=/mining"));
        try {
            HttpResponse<String> answer = HttpClient.newBuilder()
                    .sslContext(trustingTheRoot())
                    .build()
                    .send(HttpRequest.newBuilder(urls.forUsers()).build(), HttpResponse.BodyHandlers.ofString());
            assertThat(urls.forUsers().toString()).matches("https://localhost:\\d+/mining/");
            assertThat(answer.body()).contains("Polymine is starting");
            assertThat(answer.headers().firstValue("Strict-Transport-Security")).contains("max-age=31536000");
            assertThat(urls.forCommands().toString()).matches("http://127.0.0.1:\\d+/mining/");
        } finally {
            server.stop();
        }
    }

    @Test
    void aRenewalIsTakenUpOnceItIsWhole() throws Exception {
        Tls tls = new Tls(new TlsFiles.Pem(pem("chain.pem", own, middle), pem("key.pem", keys.getPrivate()), ""));
        Server server = new Server();
        int port = new Ports(server).encrypted(InetAddress.getLoopbackAddress(), 0, tls);
        server.start();
        try {
            KeyPair newKeys = KeyPairGenerator.getInstance("EC").generateKeyPair();
            X509Certificate renewed = certificate("localhost", newKeys, "middle", authority);
            pem("chain.pem", renewed, middle);
            tls.takeUpRenewal();
            assertThat(shownAt(port)).isEqualTo(own);
            pem("key.pem", new JcaPKCS8Generator(newKeys.getPrivate(), null));
            tls.takeUpRenewal();
            assertThat(shownAt(port)).isEqualTo(renewed);
        } finally {
            server.stop();
        }
    }

    private static Certificate shownAt(int port) throws Exception {
        try (SSLSocket socket =
                (SSLSocket) trustingTheRoot().getSocketFactory().createSocket(InetAddress.getLoopbackAddress(), port)) {
            return socket.getSession().getPeerCertificates()[0];
        }
    }

    private static void assertRefused(TlsFiles files, String told) {
        assertThatThrownBy(() -> Credentials.read(files))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(told);
    }

    @Test
    void aPemKeyMayBeEncryptedAndEachMistakeIsNamed() throws Exception {
        Path chain = pem("chain.pem", own, middle);
        Path locked = pem(
                "locked.pem",
                new JcaPKCS8Generator(
                        keys.getPrivate(),
                        new JceOpenSSLPKCS8EncryptorBuilder(PKCS8Generator.AES_256_CBC)
                                .setProvider(new BouncyCastleProvider())
                                .setPassword("secret".toCharArray())
                                .build()));

        assertThat(Credentials.read(new TlsFiles.Pem(chain, locked, "secret")).chain())
                .containsExactly(own, middle);
        assertRefused(new TlsFiles.Pem(chain, locked, ""), "tls-password does not open");
        assertRefused(new TlsFiles.Pem(chain, locked, "wrong"), "tls-password does not open");
        assertRefused(new TlsFiles.Pem(chain, chain, ""), "Set tls-key");
        assertRefused(new TlsFiles.Pem(locked, chain, ""), "BEGIN CERTIFICATE");
        assertRefused(new TlsFiles.Pem(chain, folder.resolve("absent"), ""), "cannot be read");
        assertRefused(new TlsFiles.Pem(pem("other.pem", middle), locked, "secret"), "is not the key of");
        assertRefused(new TlsFiles.Store(chain, ""), "no PKCS#12 file");
        Files.writeString(chain, Files.readString(chain).substring(0, 200));
        assertRefused(new TlsFiles.Pem(chain, locked, "secret"), "no whole PEM file");
    }

    @Test
    void aKeyStoreNeedsItsPassword() throws Exception {
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        store.setKeyEntry("any", keys.getPrivate(), "secret".toCharArray(), new Certificate[] {own, middle});
        Path file = folder.resolve("server.pfx");
        try (OutputStream out = Files.newOutputStream(file)) {
            store.store(out, "secret".toCharArray());
        }
        assertThat(Credentials.read(new TlsFiles.Store(file, "secret")).chain()).containsExactly(own, middle);
        assertRefused(new TlsFiles.Store(file, "wrong"), "tls-password does not open");
    }
}
