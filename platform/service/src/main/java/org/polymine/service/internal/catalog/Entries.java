package org.polymine.service.internal.catalog;

import java.util.Optional;
import org.polymine.api.RefusedException;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.catalog.ObjectEntry;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.run.StepResult;
import org.polymine.metadata.schedule.SavedSchedule;
import org.polymine.service.NotFoundException;
import org.polymine.service.catalog.CatalogEntry;
import org.polymine.service.catalog.ObjectKind;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.internal.model.Registry;
import org.polymine.service.internal.table.StoredTables;

/** Translates between the metadata's objects and the references that users know them by. */
final class Entries {
    private Entries() {}

    static CatalogEntry of(ObjectEntry entry) {
        String name = entry.name();
        String qualifier = entry.qualifier();
        return switch (entry.kind()) {
            case "data_table" -> entry(entry, ObjectKind.TABLE, name, name);
            case "table_column", "table_field" ->
                entry(entry, ObjectKind.COLUMN, qualifier + "/" + name, name + " in " + qualifier);
            case "table_version" -> entry(entry, ObjectKind.VERSION, name + "@" + qualifier, name + "@" + qualifier);
            case "subject" -> entry(entry, ObjectKind.SUBJECT, name, name);
            case "subject_cube" -> entry(entry, ObjectKind.CUBE, qualifier + "." + name, qualifier + "." + name);
            case "subject_dimension" ->
                entry(entry, ObjectKind.DIMENSION, qualifier + "." + name, name + " in " + qualifier);
            case "task_revision" -> entry(entry, ObjectKind.TASK, name, name);
            case "task_step" -> entry(entry, ObjectKind.STEP, qualifier + "/" + name, name + " in " + qualifier);
            case "run" -> entry(entry, ObjectKind.RUN, qualifier, "Run " + qualifier + " of " + name);
            case "step_result" ->
                entry(entry, ObjectKind.RESULT, qualifier + "/" + name, name + " of run " + qualifier);
            case "model_version" -> entry(entry, ObjectKind.MODEL, name + "@" + qualifier, name + "@" + qualifier);
            case "data_source" -> entry(entry, ObjectKind.SOURCE, Long.toString(entry.id()), name);
            case "db_connection" -> entry(entry, ObjectKind.CONNECTION, name, name);
            case "jdbc_driver" -> entry(entry, ObjectKind.DRIVER, name, name);
            case "plugin_version" -> entry(entry, ObjectKind.PLUGIN, name + "@" + qualifier, name + " " + qualifier);
            case "rehearsal" -> entry(entry, ObjectKind.REHEARSAL, qualifier, "Rehearsal " + qualifier + " of " + name);
            case "task_schedule" -> entry(entry, ObjectKind.SCHEDULE, name, name);
            case "alert_rule" -> entry(entry, ObjectKind.ALERT_RULE, name, name);
            case "account" -> entry(entry, ObjectKind.USER, name, name);
            default -> throw new IllegalArgumentException("Users do not see objects of the kind " + entry.kind());
        };
    }

    private static CatalogEntry entry(ObjectEntry entry, ObjectKind kind, String reference, String title) {
        return new CatalogEntry(
                new ObjectRef(kind, reference),
                title,
                entry.description(),
                entry.owner(),
                entry.created(),
                entry.gone());
    }

    /** Of an object that rows pass through. */
    static long idOf(Metadata metadata, ObjectRef object) {
        String reference = object.reference();
        Optional<Long> number = Optional.of(reference.replaceFirst("/.*", ""))
                .filter(digits -> digits.matches("[0-9]{1,18}"))
                .map(Long::valueOf);
        Optional<Long> id = switch (object.kind()) {
            case TABLE, VERSION ->
                Optional.of(StoredTables.find(metadata, reference).id());
            case RUN -> number.flatMap(metadata.runs()::find).map(Run::id);
            case RESULT ->
                number.flatMap(run -> metadata.results().of(run).stream()
                                .filter(result -> reference.equals(run + "/" + result.step()))
                                .findFirst())
                        .map(StepResult::id);
            case SOURCE ->
                number.flatMap(metadata.catalog()::find)
                        .filter(found -> found.kind().equals("data_source"))
                        .map(ObjectEntry::id);
            case MODEL -> Optional.of(new Registry(metadata).find(reference).id());
            case SCHEDULE -> metadata.schedules().find(reference).map(SavedSchedule::id);
            case CUBE -> metadata.subjects().cubeId(reference);
            default ->
                throw new RefusedException(
                        "Rows do not pass through a " + object.kind().id()
                                + ". Name a table, version, cube, run, result, model, schedule or source.");
        };
        return id.orElseThrow(() -> new NotFoundException("There is no " + object.phrase() + "."));
    }
}
