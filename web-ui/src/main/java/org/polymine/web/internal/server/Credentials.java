package org.polymine.web.internal.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.UnrecoverableKeyException;
import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.openssl.PEMEncryptedKeyPair;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.bc.BcPEMDecryptorProvider;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfo;
import org.bouncycastle.pkcs.PKCSException;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEInputDecryptorProviderBuilder;
import org.polymine.api.RefusedException;
import org.polymine.web.TlsFiles;

/** The server's private key, with its certificate and then those that vouch for it. Each refusal names its setting. */
record Credentials(PrivateKey key, List<X509Certificate> chain) {
    static Credentials read(TlsFiles files) {
        try {
            return files instanceof TlsFiles.Pem pem ? ofPem(pem) : ofStore((TlsFiles.Store) files);
        } catch (GeneralSecurityException unusable) {
            throw new RefusedException("The " + files + " cannot be used: " + unusable.getMessage() + ".", unusable);
        }
    }

    private static Credentials ofStore(TlsFiles.Store store) throws GeneralSecurityException {
        KeyStore keys = KeyStore.getInstance("PKCS12");
        char[] password = store.password().toCharArray();
        try {
            keys.load(new ByteArrayInputStream(bytesOf("tls-keystore", store.file())), password);
        } catch (IOException unreadable) {
            throw new RefusedException(
                    unreadable.getCause() instanceof UnrecoverableKeyException
                            ? "The setting tls-password does not open the " + store + "."
                            : "The " + store + " is no PKCS#12 file. For PEM files, set tls-certificate and tls-key.",
                    unreadable);
        }
        List<String> aliases = new ArrayList<>();
        for (String alias : Collections.list(keys.aliases())) {
            if (keys.entryInstanceOf(alias, KeyStore.PrivateKeyEntry.class)) {
                aliases.add(alias);
            }
        }
        if (aliases.size() != 1) {
            throw new RefusedException(
                    "The " + store + " must hold one private key, but holds " + aliases.size() + ".");
        }
        return new Credentials(
                (PrivateKey) keys.getKey(aliases.get(0), password),
                Stream.of(keys.getCertificateChain(aliases.get(0)))
                        .map(X509Certificate.class::cast)
                        .toList());
    }

    private static Credentials ofPem(TlsFiles.Pem pem) throws GeneralSecurityException {
        List<X509Certificate> certificates = new ArrayList<>();
        for (Object block : blocksOf("tls-certificate", pem.certificate())) {
            if (block instanceof X509CertificateHolder certificate) {
                certificates.add(new JcaX509CertificateConverter().getCertificate(certificate));
            }
        }
        if (certificates.isEmpty()) {
            throw new RefusedException(
                    "The " + pem + " has no line BEGIN CERTIFICATE. For a PKCS#12 file, set tls-keystore.");
        }
        PrivateKey key = keyOf(pem);
        for (X509Certificate certificate : certificates) {
            if (belongTogether(key, certificate)) {
                return new Credentials(key, chainFrom(certificate, certificates));
            }
        }
        throw new RefusedException("The tls-key " + pem.key() + " is not the key of the " + pem + ".");
    }

    /** Authorities hand chains out in either order. */
    private static List<X509Certificate> chainFrom(X509Certificate own, List<X509Certificate> all) {
        List<X509Certificate> chain = new ArrayList<>(List.of(own));
        for (int at = 0; at < chain.size(); at++) {
            X509Certificate last = chain.get(at);
            all.stream()
                    .filter(issuer -> !chain.contains(issuer)
                            && issuer.getSubjectX500Principal().equals(last.getIssuerX500Principal()))
                    .findFirst()
                    .ifPresent(chain::add);
        }
        return chain;
    }

    private static boolean belongTogether(PrivateKey key, X509Certificate certificate) throws GeneralSecurityException {
        if (!key.getAlgorithm().equals(certificate.getPublicKey().getAlgorithm())) {
            return false;
        }
        Signature signature = Signature.getInstance(
                switch (key.getAlgorithm()) {
                    case "RSA" -> "SHA256withRSA";
                    case "EC" -> "SHA256withECDSA";
                    default -> key.getAlgorithm();
                });
        signature.initSign(key);
        byte[] signed = signature.sign();
        signature.initVerify(certificate.getPublicKey());
        try {
            return signature.verify(signed);
        } catch (SignatureException ofAnotherLength) {
            return false;
        }
    }

    private static PrivateKey keyOf(TlsFiles.Pem pem) {
        char[] password = pem.password().toCharArray();
        for (Object block : blocksOf("tls-key", pem.key())) {
            try {
                Optional<PrivateKeyInfo> key = keyIn(block, password);
                if (key.isPresent()) {
                    return new JcaPEMKeyConverter().getPrivateKey(key.get());
                }
            } catch (IOException | PKCSException locked) {
                throw new RefusedException(
                        block instanceof PEMKeyPair || block instanceof PrivateKeyInfo
                                ? "The tls-key " + pem.key()
                                        + " is of a kind that Java cannot use. Take an RSA or EC key."
                                : "The tls-key " + pem.key()
                                        + " is encrypted, and the setting tls-password does not open it.",
                        locked);
            }
        }
        throw new RefusedException(
                "There is no private key in " + pem.key() + ". Set tls-key to the PEM file that holds it.");
    }

    private static Optional<PrivateKeyInfo> keyIn(Object block, char[] password) throws IOException, PKCSException {
        if (block instanceof PEMEncryptedKeyPair locked) {
            return keyIn(locked.decryptKeyPair(new BcPEMDecryptorProvider(password)), password);
        } else if (block instanceof PKCS8EncryptedPrivateKeyInfo locked) {
            return Optional.of(locked.decryptPrivateKeyInfo(new JcePKCSPBEInputDecryptorProviderBuilder()
                    .setProvider(new BouncyCastleProvider())
                    .build(password)));
        } else if (block instanceof PEMKeyPair pair) {
            return Optional.of(pair.getPrivateKeyInfo());
        }
        return block instanceof PrivateKeyInfo key ? Optional.of(key) : Optional.empty();
    }

    private static List<Object> blocksOf(String setting, Path file) {
        String text = new String(bytesOf(setting, file), UTF_8).replace("\uFEFF", "");
        try (PEMParser parser = new PEMParser(new StringReader(text))) {
            List<Object> blocks = new ArrayList<>();
            for (Object block = parser.readObject(); block != null; block = parser.readObject()) {
                blocks.add(block);
            }
            return blocks;
        } catch (IOException | IllegalStateException | IllegalArgumentException malformed) {
            throw new RefusedException("The " + setting + " " + file + " is no whole PEM file.", malformed);
        }
    }

    private static byte[] bytesOf(String setting, Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException unreadable) {
            throw new RefusedException(
                    "The " + setting + " " + file
                            + " cannot be read. Check its name, and that Polymine's user may read it.",
                    unreadable);
        }
    }

    /** The host names and addresses that the certificate is for. */
    List<String> names() {
        try {
            return Stream.ofNullable(chain.get(0).getSubjectAlternativeNames())
                    .flatMap(Collection::stream)
                    .filter(name -> name.get(0).equals(GeneralName.dNSName)
                            || name.get(0).equals(GeneralName.iPAddress))
                    .map(name -> String.valueOf(name.get(1)))
                    .toList();
        } catch (CertificateParsingException malformed) {
            throw new RefusedException("The names in the server's certificate cannot be read.", malformed);
        }
    }

    @Override
    public String toString() {
        return chain.get(0).getSubjectX500Principal().getName();
    }
}
