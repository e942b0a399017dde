package org.polymine.metadata.catalog;

import java.time.Instant;

/**
 * Any object, in outline.
 *
 * @param kind the name of its table in the schema
 * @param qualifier a number, or the name of what holds it; empty where its name is enough
 * @param gone whether only its record is left
 */
public record ObjectEntry(
        long id,
        String kind,
        String name,
        String qualifier,
        String description,
        String owner,
        Instant created,
        boolean gone) {}
