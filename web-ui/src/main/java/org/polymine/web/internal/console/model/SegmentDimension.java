package org.polymine.web.internal.console.model;

import static java.util.Objects.requireNonNullElse;
import static org.polymine.web.internal.Words.tr;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.service.cube.SubjectInfo;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunState;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.draft.Outline;

/**
 * Publishes each customer's segment, by a task that can be run again for later customers, and makes that table a dimension
 * of a cube.
 *
 * @param version as {@code NAME@VERSION}. The task keeps to it, so that a new champion does not move customers unnoticed
 * @param named whether that version names its clusters
 * @param key the column that names each customer in {@code table}
 */
record SegmentDimension(Access access, String version, boolean named, String table, String key, String published) {
    private static final String MODEL_STEP = "segments";
    private static final Duration POLL = Duration.ofMillis(150);

    /** Where in a cube the dimension goes. {@code column} is that of its facts which names the customer. */
    record Place(String cube, String column, String dimension) {}

    /** Saves the task, and queues its run. */
    long publish() {
        Map<String, Object> steps = new LinkedHashMap<>();
        steps.put("customers", Map.of("source", table));
        steps.put(
                "keyed",
                Outline.pairs(
                        "check",
                        "customers",
                        "rules",
                        Stream.of("present", "unique")
                                .map(test -> Outline.pairs("column", key, "is", test))
                                .toList()));
        steps.put(MODEL_STEP, Map.of("model", version));
        steps.put("assigned", Outline.pairs("apply", MODEL_STEP, "data", "keyed"));
        steps.put(
                "members",
                Outline.pairs(
                        "select",
                        "assigned",
                        "columns",
                        Stream.of(key, "cluster", level(), "model_version")
                                .distinct()
                                .toList()));
        steps.put("output", Outline.pairs("publish", "members", "as", published));
        String document =
                access.tasks().write(access.caller(), Outline.pairs("format", 1, "name", published, "steps", steps));
        if (isOwnTask()) {
            access.tasks().save(access.caller(), document);
        } else if (access.tables().list(access.caller()).stream()
                .anyMatch(other -> other.name().equalsIgnoreCase(published))) {
            throw new RefusedException(tr("There is a table '{0}' already. Publish under a new name.", published));
        } else {
            access.tasks().create(access.caller(), document);
        }
        return access.runs().submit(access.caller(), published).id();
    }

    /** Whether the task of that name publishes segments by a version of the same model, which this one may take over from. */
    private boolean isOwnTask() {
        String model = version.substring(0, version.indexOf('@') + 1);
        return access.tasks().list(access.caller()).stream()
                .filter(task -> task.name().equalsIgnoreCase(published))
                .map(task -> Outline.mapping(
                        access.tasks().outline(access.caller(), task.document()).get("steps")))
                .anyMatch(steps ->
                        String.valueOf(Outline.mapping(steps.get(MODEL_STEP)).get("model"))
                                        .startsWith(model)
                                && published.equalsIgnoreCase(String.valueOf(
                                        Outline.mapping(steps.get("output")).get("as"))));
    }

    private String level() {
        return named ? "segment" : "cluster";
    }

    /** Waits for the run, since a subject is checked against its tables. */
    void addTo(Place place, long run) {
        RunInfo state = access.runs().get(access.caller(), run).run();
        while (!state.state().hasEnded()) {
            LockSupport.parkNanos(POLL.toNanos());
            state = access.runs().get(access.caller(), run).run();
        }
        if (state.state() != RunState.SUCCEEDED) {
            throw new RefusedException(
                    tr("Run {0} did not publish the segments. {1}", run, requireNonNullElse(state.message(), "")));
        }
        SubjectInfo subject = access.cubes().subjects(access.caller()).stream()
                .filter(known ->
                        known.cubes().stream().anyMatch(cube -> cube.name().equals(place.cube())))
                .findFirst()
                .orElseThrow(() -> new RefusedException(tr("The cube {0} is gone.", place.cube())));
        Map<String, Object> outline = access.cubes().outline(access.caller(), subject.document());
        Map<String, Object> cube = Outline.mapping(Outline.mapping(outline.get("cubes"))
                .get(place.cube().substring(subject.name().length() + 1)));
        Map<String, Object> dimensions = Outline.mapping(cube.get("dimensions"));
        Object before = dimensions.put(
                place.dimension(),
                Outline.pairs("table", published, "key", key, "column", place.column(), "levels", List.of(level())));
        if (before != null
                && !published.equalsIgnoreCase(
                        String.valueOf(Outline.mapping(before).get("table")))) {
            throw new RefusedException(tr(
                    "There is a {0} called '{1}' already. Choose another name.", tr("dimension"), place.dimension()));
        }
        cube.put("dimensions", dimensions);
        access.cubes().save(access.caller(), access.tasks().rewrite(access.caller(), subject.document(), outline));
    }
}
