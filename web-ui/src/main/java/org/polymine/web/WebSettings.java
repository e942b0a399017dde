package org.polymine.web;

import org.polymine.service.config.Configuration;

/**
 * What to serve, where, and within which limits.
 *
 * @param console false to serve the REST API alone, which starts faster
 */
public record WebSettings(boolean console, Listening listening, Allowances allowances) {
    public static WebSettings ofServer(Configuration settings) {
        return new WebSettings(true, Listening.of(settings), Allowances.of(settings));
    }

    /** For a command that serves itself, and so works whatever the server's address and certificate are. */
    public static WebSettings ofCommand(Configuration settings) {
        return new WebSettings(false, Listening.PRIVATE, Allowances.of(settings));
    }
}
