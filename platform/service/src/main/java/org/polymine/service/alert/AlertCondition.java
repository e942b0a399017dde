package org.polymine.service.alert;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What a rule watches for. Each kind takes only the settings that its own description names.
 *
 * @param within such as {@code 26h} or {@code 35d}
 */
public record AlertCondition(
        Kind kind,
        @Nullable String task,
        @Nullable String step,
        @Nullable String figure,
        @Nullable Double below,
        @Nullable Double above,
        @Nullable String part,
        @Nullable String table,
        @Nullable String within) {
    public static final double USUAL_DRIFT_BOUND = 0.2;

    public enum Kind {
        /** A run of {@code task}, or of any, failed. */
        FAILURE,
        /** A {@code figure} of {@code task}, in one {@code step} or any, is {@code below} or {@code above} a bound. */
        FIGURE,
        /** A {@code part} of a {@code step} of {@code task} has rows; or else, a {@code table} has. */
        ROWS,
        /** In an apply {@code step} of {@code task}, or in any, an input's stability index is {@code above} a bound. */
        DRIFT,
        /** A {@code table} has had no new version {@code within} a time. */
        FEED;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Those that are given, by name. */
    public Map<String, Object> settings() {
        Map<String, Object> given = new LinkedHashMap<>();
        BiConsumer<String, @Nullable Object> add =
                (name, value) -> Optional.ofNullable(value).ifPresent(present -> given.put(name, present));
        add.accept("task", task);
        add.accept("step", step);
        add.accept("figure", figure);
        add.accept("below", below);
        add.accept("above", above);
        add.accept("part", part);
        add.accept("table", table);
        add.accept("within", within);
        return given;
    }
}
