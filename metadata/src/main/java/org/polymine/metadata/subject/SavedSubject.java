package org.polymine.metadata.subject;

/** A subject as it is stored. */
public record SavedSubject(String name, String document) {}
