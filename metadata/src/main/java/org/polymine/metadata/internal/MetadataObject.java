package org.polymine.metadata.internal;

import jakarta.persistence.Column;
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
    private String about = "";

    @Column(name = "project_number")
    private long project;

    void christen(String newName, String newOwner, long inProject) {
        project = inProject;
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

    public void handOver(String newOwner) {
        owner = newOwner;
    }

    /** The number of its project, or {@link ObjectGraph#WHOLE_HOME}. */
    public long project() {
        return project;
    }

    public Instant created() {
        return Instant.ofEpochMilli(created);
    }

    /** Its description. */
    public String about() {
        return about;
    }

    public void describe(String text) {
        about = text;
    }

    /** What tells it from others of its kind and name, such as a number, or the name of what holds it. */
    public String qualifier(ObjectGraph graph) {
        return "";
    }

    /** Whether only its record is left. */
    public boolean isGone() {
        return false;
    }
}
