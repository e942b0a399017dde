package org.polymine.metadata.subject;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.polymine.metadata.internal.MetadataObject;
import org.polymine.metadata.internal.ObjectGraph;

/** One dimension, derived from its subject's document. */
@Entity
@Table(name = "subject_dimension")
@DiscriminatorValue("subject_dimension")
class DimensionEntity extends MetadataObject {
    @Column(name = "subject_id")
    long subjectId;

    @Override
    public String qualifier(ObjectGraph graph) {
        return graph.get(SubjectEntity.class, subjectId).name();
    }
}
