package org.polymine.metadata.table;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.polymine.metadata.internal.MetadataObject;

/** A series of versions under one name. */
@Entity
@Table(name = "data_table")
@DiscriminatorValue("data_table")
class TableEntity extends MetadataObject {
    @Column(name = "name_key")
    String nameKey = "";

    @Column(name = "latest_version")
    int latestVersion;
}
