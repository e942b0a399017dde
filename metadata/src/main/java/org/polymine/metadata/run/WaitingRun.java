package org.polymine.metadata.run;

/** What the queue needs to know of a run. */
public record WaitingRun(long number, String owner, long project, String task, int priority, boolean rehearsal) {}
