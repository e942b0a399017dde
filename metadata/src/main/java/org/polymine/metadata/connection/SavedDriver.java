package org.polymine.metadata.connection;

/** A driver that an administrator has added. */
public record SavedDriver(String className, String version, String sha256) {}
