package org.polymine.metadata.connection;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.MetadataObject;

/** How to reach a database. */
@Entity
@Table(name = "db_connection")
@DiscriminatorValue("db_connection")
class ConnectionEntity extends MetadataObject {
    @Column(name = "name_key")
    String nameKey = "";

    String url = "";

    @Column(name = "user_name")
    String user = "";

    @Column(name = "sealed_password")
    @Nullable
    String sealedPassword;

    boolean writable;
}
