package org.polymine.metadata.run;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Lob;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.MetadataObject;
import org.polymine.metadata.internal.ObjectGraph;

/** One run, named after its task. The queue is the runs that have not started. */
@Entity
@Table(name = "run")
@DiscriminatorValue("run")
class RunEntity extends MetadataObject {
    @Column(name = "run_number")
    long number;

    @Column(name = "task_key")
    String taskKey = "";

    int revision;

    @Lob
    String pins = "";

    String state = "";

    @Lob
    String steps = "";

    @Nullable
    Long started;

    @Nullable
    Long ended;

    @Lob
    @Nullable
    String message;

    @Column(name = "platform_version")
    String platformVersion = "";

    @Column(name = "java_version")
    @Nullable
    String javaVersion;

    String purpose = "";

    @Column(name = "replay_of")
    @Nullable
    Long replayOf;

    @Column(name = "results_deleted")
    boolean resultsDeleted;

    @Column(name = "queued_by")
    String queuedBy = "";

    long queued;

    int priority;

    @Nullable
    String schedule;

    @Column(name = "up_to")
    @Nullable
    String upTo;

    boolean fresh;

    @Column(name = "retry_of")
    @Nullable
    Long retryOf;

    @Override
    public String qualifier(ObjectGraph graph) {
        return Long.toString(number);
    }
}
