package org.polymine.service.task;

import java.time.Instant;

/** One revision of a task. */
public record RevisionInfo(String task, int revision, String document, String owner, Instant saved) {}
