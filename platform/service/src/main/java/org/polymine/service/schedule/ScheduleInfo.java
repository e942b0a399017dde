package org.polymine.service.schedule;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A schedule, and where it stands.
 *
 * @param next up to five times; none while it is paused, or where it waits for a table
 * @param last its newest firing that has been tried
 * @param backfillLeft how many of a backfill's runs have not ended
 */
public record ScheduleInfo(
        ScheduleDefinition definition,
        boolean paused,
        List<Occurrence> next,
        @Nullable FiringInfo last,
        long backfillLeft,
        String owner,
        Instant created) {
    public String name() {
        return definition.name();
    }
}
