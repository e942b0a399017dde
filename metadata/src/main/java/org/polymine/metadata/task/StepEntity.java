package org.polymine.metadata.task;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.polymine.metadata.internal.MetadataObject;
import org.polymine.metadata.internal.ObjectGraph;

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

    @Override
    public String qualifier(ObjectGraph graph) {
        return graph.get(TaskRevisionEntity.class, revisionId).name();
    }

    @Override
    public String about() {
        return stepKind + " " + subject;
    }
}
