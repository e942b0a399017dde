package org.polymine.metadata.connection;

import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.polymine.metadata.internal.MetadataObject;

/** A driver's jar, named after its class. */
@Entity
@Table(name = "jdbc_driver")
@DiscriminatorValue("jdbc_driver")
class DriverEntity extends MetadataObject {
    String sha256 = "";
    String version = "";
}
