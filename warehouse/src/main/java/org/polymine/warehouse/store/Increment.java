package org.polymine.warehouse.store;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;

/** Rows on their way to the end of a table. Their columns match the table's by name. */
public final class Increment {
    private final Relations relations;
    private final Relation fresh;
    private final Path freshFolder;
    private final StoredTable freshTable;

    public Increment(Warehouse warehouse, Path folder, StoredTable rows) {
        this.relations = new Relations(warehouse);
        this.fresh = relations.add("fresh", folder, rows);
        this.freshFolder = folder;
        this.freshTable = rows;
    }

    public List<String> differencesFrom(Schema existing) {
        return new SchemaChange(existing, fresh.schema())
                .differences(field -> count(fresh, fresh.column(field.name()) + " IS NOT NULL") == 0);
    }

    /** Refuses a column that cannot tell new rows from old ones. */
    public void requireWatermark(String column) {
        Field field = fresh.schema().field(column);
        long missing = count(fresh, fresh.column(column) + " IS NULL");
        if (missing > 0) {
            throw new RefusedException(
                    "The watermark '" + field.name() + "' is missing in " + missing + (missing == 1 ? " row" : " rows")
                            + ", which may be new or not. Fill it in, or leave such rows out.");
        }
        if (!field.type().isQuantity() && freshTable.rows() > 0) {
            throw new RefusedException("A watermark holds numbers or dates that rise, and '" + field.name() + "' is "
                    + field.type().id() + ".");
        }
    }

    /**
     * Puts one more file into the table's folder, and returns the table with it. The columns must have no {@linkplain
     * #differencesFrom differences}. Where they are alike in order too, the rows' own file is moved there.
     */
    public StoredTable appendTo(Path folder, StoredTable table, @Nullable String watermark, Consumer<String> notes)
            throws IOException {
        Schema schema = new SchemaChange(table.schema(), fresh.schema()).merged();
        for (Field field : table.schema().fields()) {
            FieldType now = schema.field(field.name()).type();
            if (now != field.type()) {
                notes.accept("Column '" + field.name() + "' was widened from "
                        + field.type().id() + " to " + now.id() + ".");
            }
        }
        List<DataFile> files = new ArrayList<>(table.files());
        if (watermark == null && shape(schema).equals(shape(fresh.schema()))) {
            for (DataFile file : freshTable.files()) {
                DurableFiles.move(freshFolder.resolve(file.name()), folder.resolve(file.name()));
                files.add(file);
            }
        } else {
            String taken = watermark == null
                    ? "true"
                    : newRows(relations.add("stored", folder, table), schema, watermark, notes);
            files.add(relations.write(
                    schema.fields().size(),
                    "SELECT " + columns(fresh, schema) + " FROM fresh WHERE " + taken + " ORDER BY " + Relation.PLACE,
                    folder));
        }
        return new StoredTable(schema, files);
    }

    private static List<String> shape(Schema schema) {
        return schema.fields().stream()
                .map(field -> field.type() + " " + field.name())
                .toList();
    }

    /**
     * Rows above the highest stored watermark are new. So are those level with it that the table lacks, as when a day
     * was loaded before it ended; unless the source shows old rows but no more such ties than before, and so has edited them.
     */
    private String newRows(Relation stored, Schema schema, String watermark, Consumer<String> notes) {
        String mark = fresh.column(watermark);
        String highest = "(SELECT max(" + stored.column(watermark) + ") FROM stored)";
        if (count(stored, stored.column(watermark) + " IS NOT NULL") == 0 || freshTable.rows() == 0) {
            return "true";
        }
        String tie = mark + " = " + highest;
        String storedTie = stored.column(watermark) + " = " + highest;
        String unseenTies = "SELECT a." + Relation.PLACE + " FROM " + numbered(fresh, schema, tie) + " a ANTI JOIN "
                + numbered(stored, schema, storedTie)
                + " b ON a.content IS NOT DISTINCT FROM b.content AND a.copy = b.copy";
        long ties = count(fresh, tie);
        long storedTies = count(stored, storedTie);
        long unseen = relations.count(unseenTies);
        long older = count(fresh, mark + " < " + highest);
        boolean edited = unseen > 0 && ties <= storedTies && (older > 0 || unseen < ties || storedTies == 1);
        if (edited) {
            notes.accept("Left out " + unseen + (unseen == 1 ? " row" : " rows") + " with the table's highest '"
                    + watermark + "' that seem to have been edited since. Replace the table to take edits in.");
        }
        return mark + " > " + highest + (edited ? "" : " OR " + Relation.PLACE + " IN (" + unseenTies + ")");
    }

    private static String numbered(Relation relation, Schema schema, String condition) {
        return "(SELECT *, row_number() OVER (PARTITION BY content ORDER BY " + Relation.PLACE
                + ") AS copy FROM (SELECT " + Relation.PLACE + ", row(" + columns(relation, schema)
                + ") AS content FROM " + relation.sql() + " WHERE " + condition + "))";
    }

    private static String columns(Relation relation, Schema schema) {
        return schema.fields().stream()
                .map(field -> relation.column(field.name()) + "::" + Sql.type(field.type()))
                .collect(joining(", "));
    }

    private long count(Relation relation, String condition) {
        return relations.count("SELECT 1 FROM " + relation.sql() + " WHERE " + condition);
    }
}
