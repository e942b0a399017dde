package org.polymine.web;

import java.time.Duration;
import org.polymine.service.config.Configuration;
import org.polymine.service.config.Sizes;

/** What one client may ask of the server. The resource {@code polymine.properties} explains each setting. */
public record Allowances(
        long uploadBytes,
        int requestsPerMinute,
        int signInsPerMinute,
        int wrongTokensPerMinute,
        Duration sessionIdle,
        Duration sessionTime) {
    /** Below this, a task or the console's own messages might not fit. */
    public static final long LEAST_UPLOAD_BYTES = 1 << 20;

    /** The header in which every answer gives the limit on uploads, in bytes. */
    public static final String UPLOAD_HEADER = "X-Upload-Limit";

    private static final int MOST_PER_MINUTE = 100_000_000;

    static Allowances of(Configuration settings) {
        if (settings.bytes("upload-limit") < LEAST_UPLOAD_BYTES) {
            throw settings.wrong("upload-limit", "at least 1m");
        }
        return new Allowances(
                settings.bytes("upload-limit"),
                settings.number("requests-per-minute", 1, MOST_PER_MINUTE),
                settings.number("sign-ins-per-minute", 1, MOST_PER_MINUTE),
                settings.number("wrong-tokens-per-minute", 1, MOST_PER_MINUTE),
                settings.time("session-idle-limit"),
                settings.time("session-time-limit"));
    }

    public static String tooLarge(long limit) {
        return "The upload is larger than this server's limit of " + Sizes.spell(limit)
                + ". Compress or split it, or ask an administrator to raise upload-limit.";
    }
}
