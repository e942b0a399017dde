package org.polymine.metadata.user;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Lob;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.MetadataObject;

/** The row of a {@link User}. */
@Entity
@Table(name = "account")
@DiscriminatorValue("account")
class UserEntity extends MetadataObject {
    @Column(name = "name_key")
    String nameKey = "";

    @Column(name = "password_hash")
    String passwordHash = "";

    boolean administrator;
    boolean disabled;
    String provider = "";
    String subject = "";

    @Lob
    @Column(name = "group_names")
    String groups = "";

    @Column(name = "last_sign_in")
    @Nullable
    Long lastSignIn;
}
