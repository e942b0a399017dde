package org.polymine.metadata.subject;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Lob;
import jakarta.persistence.Table;
import org.polymine.metadata.internal.MetadataObject;

/** A subject's document, exactly as it was saved. */
@Entity
@Table(name = "subject")
@DiscriminatorValue("subject")
class SubjectEntity extends MetadataObject {
    @Column(name = "name_key")
    String nameKey = "";

    @Lob
    String document = "";
}
