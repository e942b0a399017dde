package org.polymine.metadata.schedule;

import java.time.Instant;

/**
 * One schedule.
 *
 * @param definition JSON
 * @param covered the times up to this one have their firings
 * @param seenVersion as have the watched table's versions up to this one
 */
public record SavedSchedule(
        long id,
        String name,
        String definition,
        boolean paused,
        Instant covered,
        int seenVersion,
        String owner,
        Instant created) {}
