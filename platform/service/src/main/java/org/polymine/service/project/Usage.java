package org.polymine.service.project;

/** What a project uses now of its {@link Quota}. */
public record Usage(long bytes, int running, int queued) {}
