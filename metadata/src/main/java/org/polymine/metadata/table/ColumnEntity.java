package org.polymine.metadata.table;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.MetadataObject;
import org.polymine.metadata.internal.ObjectGraph;

/** What users have said about a table's column of this name, in whichever version. */
@Entity
@Table(name = "table_column")
@DiscriminatorValue("table_column")
class ColumnEntity extends MetadataObject {
    @Column(name = "table_id")
    long tableId;

    @Column(name = "default_role")
    @Nullable
    String role;

    @Override
    public String qualifier(ObjectGraph graph) {
        return graph.get(TableEntity.class, tableId).name();
    }
}
