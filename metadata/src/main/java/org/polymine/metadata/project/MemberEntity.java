package org.polymine.metadata.project;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** The row of a {@link SavedProject.Member}. */
@Entity
@Table(name = "project_member")
class MemberEntity {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    @Column(name = "project_number")
    long project;

    @Column(name = "holder_kind")
    String kind = "";

    String holder = "";

    @Column(name = "project_role")
    String role = "";
}
