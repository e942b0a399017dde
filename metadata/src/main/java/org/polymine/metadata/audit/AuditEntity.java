package org.polymine.metadata.audit;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** The row of a {@link SavedEvent}. These come by the million, and so stand outside the hierarchy of objects. */
@Entity
@Table(name = "audit_event")
class AuditEntity {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long happened;
    String actor = "";
    String origin = "";

    @Column(name = "project_name")
    String project = "";

    @Column(name = "action_name")
    String action = "";

    String target = "";
    String outcome = "";
    String detail = "";
}
