package org.polymine.metadata.task;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.polymine.metadata.internal.MetadataObject;

/** One step of one revision, derived from its document. */
@Entity
@Table(name = "task_step")
@DiscriminatorValue("task_step")
class StepEntity extends MetadataObject {
    @Column(name = "revision_id")
    long revisionId;

    @Column(name = "step_kind")
    String stepKind = "";

    String subject = "";

    String needs = "";
}
