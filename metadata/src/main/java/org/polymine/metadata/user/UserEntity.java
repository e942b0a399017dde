package org.polymine.metadata.user;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.polymine.metadata.internal.MetadataObject;

/** A local account. */
@Entity
@Table(name = "account")
@DiscriminatorValue("account")
class UserEntity extends MetadataObject {
    @Column(name = "name_key")
    String nameKey = "";

    @Column(name = "password_hash")
    String passwordHash = "";

    boolean administrator;
}
