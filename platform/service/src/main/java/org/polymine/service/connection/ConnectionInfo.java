package org.polymine.service.connection;

/** A connection, without its password. Only a writable one takes exports. */
public record ConnectionInfo(
        String name, String description, String url, String user, boolean hasPassword, boolean writable) {}
