package org.polymine.service.catalog;

import java.time.Instant;

/** An object as a search or a lineage shows it. Of one that is {@code gone}, only this record is left. */
public record CatalogEntry(
        ObjectRef object, String title, String description, String owner, Instant created, boolean gone) {}
