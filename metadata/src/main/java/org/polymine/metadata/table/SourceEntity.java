package org.polymine.metadata.table;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Lob;
import jakarta.persistence.Table;
import org.polymine.metadata.internal.MetadataObject;

/** A file or a query that was read, with the settings that it was read by. */
@Entity
@Table(name = "data_source")
@DiscriminatorValue("data_source")
class SourceEntity extends MetadataObject {
    @Lob
    @Column(name = "read_settings")
    String readSettings = "";
}
