package org.polymine.metadata.task;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Lob;
import jakarta.persistence.Table;
import org.polymine.metadata.internal.MetadataObject;

/** A task document, exactly as it was saved. */
@Entity
@Table(name = "task_revision")
@DiscriminatorValue("task_revision")
class TaskRevisionEntity extends MetadataObject {
    @Column(name = "task_id")
    long taskId;

    int revision;

    @Lob
    String description = "";

    @Lob
    String document = "";
}
