package org.polymine.metadata.table;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.MetadataObject;
import org.polymine.metadata.internal.ObjectGraph;

/** A series of versions under one name. */
@Entity
@Table(name = "data_table")
@DiscriminatorValue("data_table")
class TableEntity extends MetadataObject {
    @Column(name = "name_key")
    String nameKey = "";

    @Column(name = "latest_version")
    int latestVersion;

    @Column(name = "keep_versions")
    @Nullable
    Integer keepVersions;

    static TableEntity findOrAdd(ObjectGraph graph, String name, String owner) {
        return graph.named(TableEntity.class, name).orElseGet(() -> {
            TableEntity first = new TableEntity();
            first.nameKey = graph.key(name);
            return graph.add(first, name, owner);
        });
    }
}
