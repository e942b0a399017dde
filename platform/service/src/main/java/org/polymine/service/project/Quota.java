package org.polymine.service.project;

import org.jspecify.annotations.Nullable;

/**
 * What a project may use. Null is no limit.
 *
 * @param bytes in the files of its tables and results
 * @param running how many of its runs may go on at once
 * @param queued how many may wait
 */
public record Quota(
        @Nullable Long bytes,
        @Nullable Integer running,
        @Nullable Integer queued) {}
