package org.polymine.service.model;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.service.result.ResultInfo;

/**
 * A named model.
 *
 * @param previous the version that a roll-back would make the champion
 * @param versions the newest first
 */
public record ModelInfo(String name, int champion, @Nullable Integer previous, List<Version> versions) {
    /**
     * One version.
     *
     * @param target null for clusters, deviations, association rules or a preparation
     * @param inputs the columns that it needs, each with at most 100 of its labels
     * @param rules whether it is a set of association rules
     * @param segments the names that it gives its clusters, in order, or none
     */
    public record Version(
            int number,
            ResultInfo result,
            @Nullable String target,
            List<Field> inputs,
            boolean rules,
            List<String> segments,
            String owner,
            Instant created) {}

    public Version version(int number) {
        return versions.stream()
                .filter(version -> version.number() == number)
                .findFirst()
                .orElseThrow();
    }
}
