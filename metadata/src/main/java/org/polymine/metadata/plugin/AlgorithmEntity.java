package org.polymine.metadata.plugin;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.MetadataObject;

/** An algorithm id, and which of its plugin versions new runs use. */
@Entity
@Table(name = "algorithm")
@DiscriminatorValue("algorithm")
class AlgorithmEntity extends MetadataObject {
    @Column(name = "name_key")
    String nameKey = "";

    @Column(name = "current_sha256")
    @Nullable
    String currentSha256;
}
