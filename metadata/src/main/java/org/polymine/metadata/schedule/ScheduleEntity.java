package org.polymine.metadata.schedule;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Lob;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.MetadataObject;

/** When a task runs by itself. */
@Entity
@Table(name = "task_schedule")
@DiscriminatorValue("task_schedule")
class ScheduleEntity extends MetadataObject {
    @Column(name = "name_key")
    String nameKey = "";

    @Column(name = "task_key")
    String taskKey = "";

    @Column(name = "table_key")
    @Nullable
    String tableKey;

    @Lob
    String definition = "";

    boolean paused;

    long covered;

    @Column(name = "seen_version")
    int seenVersion;

    @Column(name = "next_due")
    @Nullable
    Long nextDue;
}
