package org.polymine.metadata.model;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Lob;
import jakarta.persistence.Table;
import org.polymine.metadata.internal.MetadataObject;
import org.polymine.metadata.internal.ObjectGraph;

/** One version of a named model. A removed one keeps its number and its lineage. */
@Entity
@Table(name = "model_version")
@DiscriminatorValue("model_version")
class ModelVersionEntity extends MetadataObject {
    @Column(name = "name_key")
    String nameKey = "";

    int version;

    @Column(name = "run_number")
    long runNumber;

    @Column(name = "step_name")
    String stepName = "";

    int promotion;

    boolean removed;

    @Lob
    String outline = "";

    @Override
    public String qualifier(ObjectGraph graph) {
        return Integer.toString(version);
    }

    @Override
    public boolean isGone() {
        return removed;
    }
}
