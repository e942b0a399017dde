package org.polymine.metadata.internal;

import jakarta.persistence.DiscriminatorColumn;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Inheritance;
import jakarta.persistence.InheritanceType;
import jakarta.persistence.Table;
import java.time.Instant;

/** What all that the repository knows has in common: a name, an owner and a time of creation. */
@Entity
@Table(name = "metadata_object")
@Inheritance(strategy = InheritanceType.JOINED)
@DiscriminatorColumn(name = "kind")
public abstract class MetadataObject {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String name = "";
    private String owner = "";
    private long created;

    void christen(String newName, String newOwner) {
        name = newName;
        owner = newOwner;
        created = System.currentTimeMillis();
    }

    public long id() {
        return id;
    }

    public String name() {
        return name;
    }

    public String owner() {
        return owner;
    }

    public Instant created() {
        return Instant.ofEpochMilli(created);
    }
}
