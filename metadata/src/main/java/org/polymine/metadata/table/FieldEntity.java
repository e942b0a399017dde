package org.polymine.metadata.table;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Lob;
import jakarta.persistence.Table;
import org.polymine.metadata.internal.MetadataObject;
import org.polymine.metadata.internal.ObjectGraph;

/** One column of one version. */
@Entity
@Table(name = "table_field")
@DiscriminatorValue("table_field")
class FieldEntity extends MetadataObject {
    @Column(name = "version_id")
    long versionId;

    int place;

    @Column(name = "field_type")
    String type = "";

    @Column(name = "field_role")
    String role = "";

    @Lob
    String labels = "";

    @Override
    public String qualifier(ObjectGraph graph) {
        return graph.get(TableVersionEntity.class, versionId).name();
    }
}
