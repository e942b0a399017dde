package org.polymine.metadata.alert;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One alert.
 *
 * @param marks JSON that tells a repeat of it from news
 * @param content JSON of what it says
 * @param lastRun the latest run in which its condition held
 * @param closed when its condition cleared or changed
 */
public record SavedAlert(
        long id,
        String marks,
        String content,
        Instant raised,
        int occurrences,
        @Nullable Long lastRun,
        @Nullable Instant closed,
        boolean unread,
        @Nullable String acknowledgedBy) {}
