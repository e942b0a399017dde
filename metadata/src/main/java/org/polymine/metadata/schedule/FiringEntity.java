package org.polymine.metadata.schedule;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** The row of a {@link Firing}. */
@Entity
@Table(name = "firing")
class FiringEntity {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    @Column(name = "schedule_id")
    long schedule;

    String cause = "";

    long due;

    @Column(name = "due_day")
    long dueDay;

    int priority;

    String owner = "";

    String chain = "";

    String state = "";

    int attempts;

    @Column(name = "run_number")
    @Nullable
    Long runNumber;

    @Column(name = "not_before")
    long notBefore;

    String note = "";
}
