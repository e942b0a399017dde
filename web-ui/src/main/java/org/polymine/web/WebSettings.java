package org.polymine.web;

/**
 * Where to listen, and what to serve.
 *
 * @param port 0 for any free one
 * @param console false to serve the REST API alone, which starts faster
 */
public record WebSettings(String host, int port, boolean console) {}
