package org.polymine.service.catalog;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;

/** The kinds of object, each with the way in which one is referred to. */
public enum ObjectKind {
    /** {@code NAME}. */
    TABLE,
    /** {@code TABLE/NAME}. */
    COLUMN,
    /** {@code TABLE@NUMBER}. */
    VERSION,
    SUBJECT,
    /** {@code SUBJECT.NAME}, as is a dimension. */
    CUBE,
    DIMENSION,
    TASK,
    /** {@code TASK/NAME}. */
    STEP,
    /** Its number, as is a source or a rehearsal. */
    RUN,
    /** {@code RUN/STEP}. */
    RESULT,
    /** {@code NAME@VERSION}. */
    MODEL,
    SOURCE,
    CONNECTION,
    DRIVER,
    /** {@code ID@VERSION}. */
    PLUGIN,
    REHEARSAL,
    SCHEDULE,
    ALERT_RULE,
    USER;

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static ObjectKind parse(String text) {
        return Stream.of(values())
                .filter(kind -> kind.id().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new RefusedException("There is no kind of object '" + text + "'. The kinds are "
                        + Stream.of(values()).map(ObjectKind::id).collect(joining(", ")) + "."));
    }
}
