package org.polymine.metadata.user;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** A personal token. It is a secret, and so stands outside the catalog's hierarchy. */
@Entity
@Table(name = "access_token")
class TokenEntity {
    @Id
    @Column(name = "secret_sha256")
    String secretSha256 = "";

    String owner = "";
    String name = "";
    long created;

    @Nullable
    Long expires;

    @Column(name = "last_used")
    @Nullable
    Long lastUsed;
}
