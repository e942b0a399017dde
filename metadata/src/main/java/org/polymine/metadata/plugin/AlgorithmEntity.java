package org.polymine.metadata.plugin;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.polymine.metadata.internal.MetadataObject;

/** An algorithm id, which its plugin versions share. */
@Entity
@Table(name = "algorithm")
@DiscriminatorValue("algorithm")
class AlgorithmEntity extends MetadataObject {
    @Column(name = "name_key")
    String nameKey = "";
}
