package org.polymine.metadata.run;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Lob;
import jakarta.persistence.Table;
import org.polymine.metadata.internal.MetadataObject;
import org.polymine.metadata.internal.ObjectGraph;

/** The stored output of one step of a run, named after the step. */
@Entity
@Table(name = "step_result")
@DiscriminatorValue("step_result")
class ResultEntity extends MetadataObject {
    @Column(name = "run_number")
    long runNumber;

    @Column(name = "task_name")
    String taskName = "";

    @Column(name = "step_kind")
    String stepKind = "";

    String algorithm = "";

    String folder = "";

    @Lob
    String summary = "";

    @Override
    public String qualifier(ObjectGraph graph) {
        return Long.toString(runNumber);
    }
}
