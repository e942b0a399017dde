package org.polymine.metadata.table;

import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;

/** One Parquet file of a version. */
@Embeddable
class DataFileEntry {
    int place;

    @Column(name = "file_name")
    String name = "";

    String sha256 = "";

    @Column(name = "row_count")
    long rowCount;
}
