package org.polymine.metadata.task;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Lob;
import jakarta.persistence.Table;
import org.polymine.metadata.internal.MetadataObject;
import org.polymine.metadata.internal.ObjectGraph;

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

    @Override
    public String qualifier(ObjectGraph graph) {
        return Integer.toString(revision);
    }

    @Override
    public String about() {
        return description;
    }
}
