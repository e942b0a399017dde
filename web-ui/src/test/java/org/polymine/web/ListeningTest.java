package org.polymine.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.polymine.api.RefusedException;

/** Only the settings are read here. Nothing listens. */
class ListeningTest {
    private static Listening of(String lines) throws IOException {
        return Given.settings(lines.split(" ", -1)).listening();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "host=0.0.0.0;tls-keystore; or, behind a proxy",
                "host=:: public-url=https://mining.example.com;unencrypted",
                "public-url=https://mining.example.com;nothing is set to serve it",
                "host=0.0.0.0 trusted-proxies=10.0.0.1;setting public-url",
                "trusted-proxies=10.0.0.1 public-url=http://mining.example.com;setting public-url",
                "tls-keystore=a.p12 public-url=http://localhost;setting public-url",
                "public-url=mining.example.com;setting public-url",
                "public-url=http://localhost/a%20b;setting public-url",
                "public-url=http://localhost/a path-prefix=/b;setting path-prefix",
                "path-prefix=/a/../b;setting path-prefix",
                "trusted-proxies=proxy.example.com;setting trusted-proxies",
                "trusted-proxies=0.0.0.0/0;setting trusted-proxies",
                "trusted-proxies=10.0.0.0/40;setting trusted-proxies",
                "tls-key=a.pem;setting tls-certificate",
                "tls-certificate=a.pem tls-keystore=a.p12;setting tls-keystore",
                "port=70000;setting port",
                "upload-limit=100;setting upload-limit",
                "requests-per-minute=0;setting requests-per-minute"
            })
    void whatCannotWorkOrIsUnsafeIsRefusedByName(String lines, String told) {
        assertThatThrownBy(() -> of(lines)).isInstanceOf(RefusedException.class).hasMessageContaining(told);
    }

    @ParameterizedTest
    @CsvSource({
        "path-prefix=/,''",
        "path-prefix=mining/,/mining",
        "public-url=http://localhost/a/b/,/a/b",
        "public-url=http://localhost path-prefix=/a,/a",
        "public-url=http://localhost/a path-prefix=a,/a"
    })
    void aPrefixIsTakenHoweverItIsTyped(String lines, String prefix) throws IOException {
        assertThat(of(lines).prefix()).isEqualTo(prefix);
    }

    @Test
    void eitherTlsOrAProxyOpensTheWayBeyondLoopback() throws IOException {
        assertThat(of("host=0.0.0.0 tls-certificate=both.pem").tls()).isPresent();
        assertThat(of("host=0.0.0.0 trusted-proxies=10.0.0.0/8,fd00::/8 public-url=HTTPS://Mining.example.com:443/")
                        .origin())
                .map(URI::toString)
                .contains("https://mining.example.com");
    }
}
