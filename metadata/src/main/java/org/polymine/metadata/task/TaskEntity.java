package org.polymine.metadata.task;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.polymine.metadata.internal.MetadataObject;

/** A series of revisions under one name. */
@Entity
@Table(name = "task")
@DiscriminatorValue("task")
class TaskEntity extends MetadataObject {
    @Column(name = "name_key")
    String nameKey = "";

    @Column(name = "latest_revision")
    int latestRevision;

    boolean deleted;

    boolean archived;
}
