package org.polymine.metadata.run;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Lob;
import jakarta.persistence.Table;
import org.polymine.metadata.internal.MetadataObject;
import org.polymine.metadata.internal.ObjectGraph;

/** One rehearsal, named after its algorithm. */
@Entity
@Table(name = "rehearsal")
@DiscriminatorValue("rehearsal")
class RehearsalEntity extends MetadataObject {
    @Column(name = "rehearsal_number")
    long number;

    String sha256 = "";

    @Lob
    String trials = "";

    @Override
    public String qualifier(ObjectGraph graph) {
        return Long.toString(number);
    }
}
