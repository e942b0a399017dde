package org.polymine.metadata.internal;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** That one object went into another, through a run's step where one is named. */
@Entity
@Table(name = "lineage_edge")
class LineageEdge {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    @Column(name = "from_id")
    long fromId;

    @Column(name = "to_id")
    long toId;

    @Nullable
    String step;
}
