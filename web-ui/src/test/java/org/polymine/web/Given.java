package org.polymine.web;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.polymine.service.config.Configuration;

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
