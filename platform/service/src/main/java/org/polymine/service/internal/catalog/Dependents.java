package org.polymine.service.internal.catalog;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.engine.subject.SubjectReader;
import org.polymine.engine.task.Step;
import org.polymine.engine.task.TaskReader;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.model.ModelVersion;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.table.TableVersion;
import org.polymine.service.catalog.ObjectKind;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.internal.alert.Rule;

/** Finds what would stop working without an object. */
public final class Dependents {
    private static final int MOST_NAMED = 10;

    private Dependents() {}

    /** The tasks and subjects that read any version, the schedules and alert rules that watch it, and the runs that need one. */
    public static List<ObjectRef> ofTable(Metadata metadata, String table) {
        return Stream.of(
                        readers(
                                metadata,
                                reference -> reference.replaceFirst("@.*", "").equalsIgnoreCase(table)),
                        metadata.schedules().watching(table).stream()
                                .map(schedule -> new ObjectRef(ObjectKind.SCHEDULE, schedule.name())),
                        Rule.all(metadata).stream()
                                .filter(rule ->
                                        table.equalsIgnoreCase(rule.when().table()))
                                .map(rule -> new ObjectRef(
                                        ObjectKind.ALERT_RULE, rule.saved().name())),
                        metadata.tables().versions(table).stream().flatMap(version -> runs(metadata, version.id())))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    /** Those that name this very version. */
    public static List<ObjectRef> ofVersion(Metadata metadata, TableVersion version) {
        List<ObjectRef> runs = runs(metadata, version.id()).toList();
        return runs.isEmpty()
                ? readers(
                                metadata,
                                reference -> reference
                                        .replaceFirst("@0+", "@")
                                        .equalsIgnoreCase(version.table() + "@" + version.version()))
                        .toList()
                : runs;
    }

    private static Stream<ObjectRef> readers(Metadata metadata, Predicate<String> reference) {
        return Stream.concat(
                tasks(
                        metadata,
                        step -> step instanceof Step.Source source
                                && !source.fetches()
                                && reference.test(source.subject())),
                metadata.subjects().all().stream()
                        .filter(subject -> SubjectReader.read(subject.document()).tables().stream()
                                .anyMatch(reference))
                        .map(subject -> new ObjectRef(ObjectKind.SUBJECT, subject.name())));
    }

    /** A run needs its tables and models until it has ended, and then for as long as it has results to replay. */
    private static Stream<ObjectRef> runs(Metadata metadata, long version) {
        return metadata.runs().using(version).stream()
                .filter(run -> run.ended() == null
                        || (run.purpose() == Run.Purpose.REAL
                                && run.state() == Run.State.SUCCEEDED
                                && !run.resultsDeleted()))
                .map(run -> new ObjectRef(ObjectKind.RUN, Long.toString(run.number())));
    }

    /** The tasks that name these versions or, where they are all, the model; and the runs that need one. */
    public static List<ObjectRef> ofModel(Metadata metadata, List<ModelVersion> versions, boolean all) {
        Predicate<String> named = reference -> versions.stream()
                .anyMatch(version -> reference.equalsIgnoreCase(version.reference())
                        || (all && reference.equalsIgnoreCase(version.name())));
        return Stream.concat(
                        tasks(metadata, step -> step instanceof Step.Saved && named.test(step.subject())),
                        versions.stream().flatMap(version -> runs(metadata, version.id())))
                .toList();
    }

    public static List<ObjectRef> ofConnection(Metadata metadata, String name) {
        return tasks(
                        metadata,
                        step -> name.equalsIgnoreCase(
                                step instanceof Step.Source source
                                        ? source.connection()
                                        : step instanceof Step.Publish publish ? publish.connection() : null))
                .toList();
    }

    private static Stream<ObjectRef> tasks(Metadata metadata, Predicate<Step> uses) {
        return metadata.tasks().latest().stream()
                .filter(task ->
                        TaskReader.read(task.document()).steps().stream().anyMatch(uses))
                .map(task -> new ObjectRef(ObjectKind.TASK, task.task()));
    }

    public static void refuseAny(String subject, List<ObjectRef> dependents, String remedy) {
        if (!dependents.isEmpty()) {
            throw new RefusedException(subject + " is in use by " + listed(dependents) + ". " + remedy);
        }
    }

    public static String listed(List<ObjectRef> objects) {
        return objects.stream().limit(MOST_NAMED).map(ObjectRef::phrase).collect(joining(", "))
                + (objects.size() > MOST_NAMED ? " and " + (objects.size() - MOST_NAMED) + " more" : "");
    }
}
