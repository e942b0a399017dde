package org.polymine.metadata.alert;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Lob;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** The row of a {@link SavedAlert}. */
@Entity
@Table(name = "alert")
class AlertEntity {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    @Column(name = "condition_key")
    String conditionKey = "";

    @Lob
    String marks = "";

    @Lob
    String content = "";

    long raised;

    int occurrences;

    @Column(name = "last_run")
    @Nullable
    Long lastRun;

    @Nullable
    Long closed;

    boolean unread;

    @Column(name = "acknowledged_by")
    @Nullable
    String acknowledgedBy;
}
