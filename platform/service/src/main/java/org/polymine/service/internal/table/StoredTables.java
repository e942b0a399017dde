package org.polymine.service.internal.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.engine.json.Json;
import org.polymine.engine.task.Names;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.table.TableContent;
import org.polymine.metadata.table.TableNotes;
import org.polymine.metadata.table.TableVersion;
import org.polymine.service.NotFoundException;
import org.polymine.service.table.TableInfo;
import org.polymine.warehouse.store.DataFile;
import org.polymine.warehouse.store.StoredTable;

/** Translates between the warehouse's tables and their records in the metadata. */
public final class StoredTables {
    private StoredTables() {}

    /** Finds {@code NAME} or {@code NAME@VERSION}. */
    public static TableVersion find(Metadata metadata, String reference) {
        int at = reference.indexOf('@');
        String name = at < 0 ? reference : reference.substring(0, at);
        TableVersion latest = metadata.tables()
                .latest(Names.table(name))
                .orElseThrow(() -> new NotFoundException(
                        "There is no table '" + name + "'. Import it first, or see the list of tables."));
        if (at < 0) {
            return latest;
        }
        String version = reference.substring(at + 1);
        return Optional.of(version)
                .filter(digits -> digits.matches("[0-9]{1,9}"))
                .flatMap(digits -> metadata.tables().find(name, Integer.parseInt(digits)))
                .orElseThrow(() -> new NotFoundException("The table '" + name + "' has no version '" + version
                        + "', or has it no longer. Its latest is " + latest.version() + "."));
    }

    public static Optional<TableVersion> lookUp(Metadata metadata, String reference) {
        try {
            return Optional.of(find(metadata, reference));
        } catch (RefusedException absent) {
            return Optional.empty();
        }
    }

    public static StoredTable load(Metadata metadata, TableVersion version) {
        TableContent content = metadata.tables().content(version);
        return new StoredTable(
                new Schema(content.fields().stream()
                        .map(field -> new Field(
                                field.name(),
                                FieldType.valueOf(field.type()),
                                Role.valueOf(field.role()),
                                Json.readList(field.labels(), String.class)))
                        .toList()),
                content.files().stream()
                        .map(file -> new DataFile(file.name(), file.sha256(), file.rows()))
                        .toList(),
                "Version " + version.version() + " of the table '" + version.table() + "'");
    }

    public static TableContent content(StoredTable table) {
        return new TableContent(
                table.schema().fields().stream()
                        .map(field -> new TableContent.FieldEntry(
                                field.name(), field.type().name(), field.role().name(), Json.write(field.labels())))
                        .toList(),
                table.files().stream()
                        .map(file -> new TableContent.FileEntry(file.name(), file.sha256(), file.rows()))
                        .toList());
    }

    /** Those that users have chosen, for the columns that a schema has. */
    public static Map<String, Role> defaultRoles(TableNotes notes, Schema schema) {
        Map<String, Role> roles = new LinkedHashMap<>();
        for (TableNotes.ColumnNote note : notes.columns()) {
            if (note.role() != null && schema.find(note.name()).isPresent()) {
                roles.put(note.name(), Role.valueOf(note.role()));
            }
        }
        return roles;
    }

    static TableInfo describe(TableVersion version) {
        return describe(version, Json.readList(version.notes(), String.class));
    }

    static TableInfo describe(TableVersion version, List<String> notes) {
        return new TableInfo(
                version.table(),
                version.version(),
                version.rows(),
                version.columns(),
                version.origin(),
                version.owner(),
                version.created(),
                version.pinned(),
                notes);
    }
}
