package org.polymine.engine.subject;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A subject document, read. Its cubes carry the shared dimensions that they use. */
public record Subject(String name, String description, List<Dimension> shared, List<Cube> cubes) {
    public static final int FORMAT = 1;

    /** {@code facts} is a table, perhaps with a version. */
    public record Cube(
            String name, String description, String facts, List<Dimension> dimensions, List<Measure> measures) {
        /** The facts first. */
        public List<String> tables() {
            return Stream.concat(
                            Stream.of(facts),
                            dimensions.stream()
                                    .flatMap(dimension -> Stream.ofNullable(dimension.lookup())
                                            .map(Lookup::table)))
                    .distinct()
                    .toList();
        }
    }

    /**
     * A way to group facts.
     *
     * @param lookup null where the levels are columns of the facts
     * @param levels columns, from the coarsest to the finest
     */
    public record Dimension(
            String name, String description, @Nullable Lookup lookup, List<String> levels) {}

    /** The facts' {@code column} names a row of the table by its {@code key}. */
    public record Lookup(String table, String key, String column) {}

    /** {@code column} is null for the count of rows. */
    public record Measure(
            String name, Aggregate aggregate, @Nullable String column) {}

    /** All pass over missing values. */
    public enum Aggregate {
        SUM,
        COUNT,
        DISTINCT,
        AVERAGE,
        MIN,
        MAX;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Every table that it names. */
    public List<String> tables() {
        return Stream.concat(
                        cubes.stream().flatMap(cube -> cube.tables().stream()),
                        shared.stream()
                                .flatMap(dimension ->
                                        Stream.ofNullable(dimension.lookup()).map(Lookup::table)))
                .distinct()
                .toList();
    }
}
