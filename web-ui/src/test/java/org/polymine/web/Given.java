package org.polymine.web;

import org.polymine.service.config.Configuration;
import java.util.HashMap;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;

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

/** Settings for a test, each as {@code name=value}. */
public final class Given {
    private Given() {}

    /** On any free port, and without the console. */
    public static WebSettings settings(String... lines) throws IOException {
        Map<String, String> given = new HashMap<>(Map.of("port", "0"));
        Stream.of(lines).map(line -> line.split("=", 2)).forEach(line -> given.put(line[0], line[1]));
        WebSettings settings = WebSettings.ofServer(Configuration.read(Path.of("target"), Map.of(), given));
        return new WebSettings(false, settings.listening(), settings.allowances());
    }
}
