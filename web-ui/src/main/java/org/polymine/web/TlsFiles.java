package org.polymine.web;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.polymine.service.config.Configuration;

/** The files that hold the server's certificate and private key. */
public sealed interface TlsFiles {
    List<Path> paths();

    /** The two may be one file. */
    record Pem(Path certificate, Path key, String password) implements TlsFiles {
        @Override
        public List<Path> paths() {
            return List.of(certificate, key);
        }

        @Override
        public String toString() {
            return "tls-certificate " + certificate;
        }
    }

    record Store(Path file, String password) implements TlsFiles {
        @Override
        public List<Path> paths() {
            return List.of(file);
        }

        @Override
        public String toString() {
            return "tls-keystore " + file;
        }
    }

    static Optional<TlsFiles> of(Configuration settings) {
        Optional<Path> certificate = settings.path("tls-certificate");
        Optional<Path> key = settings.path("tls-key");
        Optional<Path> store = settings.path("tls-keystore");
        if (key.isPresent() && certificate.isEmpty()) {
            throw settings.wrong("tls-certificate", "the certificate that goes with tls-key");
        } else if (certificate.isPresent() && store.isPresent()) {
            throw settings.wrong("tls-keystore", "empty, since tls-certificate is set");
        }
        String password = settings.text("tls-password");
        return certificate
                .<TlsFiles>map(file -> new Pem(file, key.orElse(file), password))
                .or(() -> store.map(file -> new Store(file, password)));
    }
}
