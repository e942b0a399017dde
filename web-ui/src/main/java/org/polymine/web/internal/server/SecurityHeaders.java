package org.polymine.web.internal.server;

import java.time.Duration;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;

/** What every answer tells the browser. */
final class SecurityHeaders {
    /** Vaadin needs inline and evaluated scripts. Nothing may come from, or go to, another origin. */
    private static final String CONTENT_POLICY = String.join(
            "; ",
            "default-src 'self'",
            "script-src 'self' 'unsafe-inline' 'unsafe-eval'",
            "style-src 'self' 'unsafe-inline'",
            "img-src 'self' data:",
            "font-src 'self' data:",
            "object-src 'none'",
            "base-uri 'self'",
            "form-action 'self'",
            "frame-ancestors 'none'");

    private static final String ONLY_HTTPS = "max-age=" + Duration.ofDays(365).toSeconds();

    private SecurityHeaders() {}

    static void put(HttpFields.Mutable headers, boolean https) {
        headers.put("Content-Security-Policy", CONTENT_POLICY);
        headers.put("X-Content-Type-Options", "nosniff");
        headers.put("X-Frame-Options", "DENY");
        headers.put("Referrer-Policy", "same-origin");
        headers.put("Cross-Origin-Resource-Policy", "same-origin");
        headers.put(HttpHeader.CACHE_CONTROL, "no-store");
        if (https) {
            headers.put(HttpHeader.STRICT_TRANSPORT_SECURITY, ONLY_HTTPS);
        }
    }
}
