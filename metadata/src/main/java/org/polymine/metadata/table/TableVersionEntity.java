package org.polymine.metadata.table;

import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.Lob;
import jakarta.persistence.Table;
import java.util.ArrayList;
import java.util.List;
import org.polymine.metadata.internal.MetadataObject;
import org.polymine.metadata.internal.ObjectGraph;

/** A version never changes. An appended one lists the files of the one before, and its own. */
@Entity
@Table(name = "table_version")
@DiscriminatorValue("table_version")
class TableVersionEntity extends MetadataObject {
    @Column(name = "table_id")
    long tableId;

    int version;

    @Column(name = "row_count")
    long rowCount;

    @Column(name = "column_count")
    int columnCount;

    String origin = "";

    @Lob
    String notes = "";

    @ElementCollection
    @CollectionTable(name = "table_file", joinColumns = @JoinColumn(name = "version_id"))
    List<DataFileEntry> files = new ArrayList<>();

    boolean pinned;
    boolean removed;

    @Override
    public boolean isGone() {
        return removed;
    }

    @Override
    public String qualifier(ObjectGraph graph) {
        return Integer.toString(version);
    }
}
