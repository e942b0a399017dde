package org.polymine.metadata.project;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.MetadataObject;

/** The row of a {@link SavedProject}. */
@Entity
@Table(name = "project")
@DiscriminatorValue("project")
class ProjectEntity extends MetadataObject {
    @Column(name = "serial_number")
    long number;

    /** Null once it is deleted. */
    @Column(name = "name_key")
    @Nullable
    String nameKey;

    @Column(name = "most_bytes")
    @Nullable
    Long mostBytes;

    @Column(name = "most_running")
    @Nullable
    Integer mostRunning;

    @Column(name = "most_queued")
    @Nullable
    Integer mostQueued;
}
