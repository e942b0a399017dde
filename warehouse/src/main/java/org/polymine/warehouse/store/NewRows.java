package org.polymine.warehouse.store;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;

/**
 * Tells new rows by a watermark. Those above the table's highest are new. So are those level with it that the table lacks, as
 * when a day was loaded before it ended, unless they are old ones edited.
 */
public final class NewRows {
    private final Relations relations;
    private final Relation fresh;
    private final Relation stored;
    private final Schema schema;
    private final String watermark;
    private final String highest;

    NewRows(Relations relations, Relation fresh, Relation stored, Schema schema, String watermark) {
        this.relations = relations;
        this.fresh = fresh;
        this.stored = stored;
        this.schema = schema;
        this.watermark = watermark;
        this.highest = "(SELECT max(" + stored.column(watermark) + ") FROM " + stored.sql() + ")";
    }

    /** Refuses a column that cannot tell new rows from old ones. */
    public static void requireWatermark(Warehouse warehouse, Path folder, StoredTable rows, String column) {
        Field field = rows.schema().field(column);
        Relations relations = new Relations(warehouse);
        long missing = relations.count(
                "FROM t WHERE " + relations.add("t", folder, rows).column(column) + " IS NULL");
        if (missing > 0) {
            throw new RefusedException("The watermark '" + field.name() + "' is missing in " + rows(missing)
                    + ", which may be new or not. Fill it in, or leave such rows out.");
        }
        if (!field.type().isQuantity() && rows.rows() > 0) {
            throw new RefusedException("A watermark holds numbers or dates that rise, and '" + field.name() + "' is "
                    + field.type().id() + ".");
        }
    }

    /** SQL that is true of the new rows. {@code whole} says that the fresh rows are all that their source has. */
    String condition(boolean whole, Consumer<String> notes) {
        long storedTies = count(stored, "= " + highest);
        if (storedTies == 0 || count(fresh, "IS NOT NULL") == 0) {
            return "true";
        }
        List<Field> ids = schema.withRole(Role.ID);
        long unseen = relations.count(unseenTies(schema.fields()));
        String taken = unseenTies(ids.isEmpty() ? schema.fields() : ids);
        if (ids.isEmpty() && unseen > 0 && areEdits(unseen, storedTies, whole)) {
            taken = "SELECT 0 WHERE false";
        }
        long edited = unseen - relations.count(taken);
        if (edited > 0) {
            notes.accept("Left out " + rows(edited) + " with the table's highest '" + watermark
                    + "' that seem to have been edited since. Replace the table to take edits in.");
        }
        return fresh.column(watermark) + " > " + highest + " OR " + Relation.PLACE + " IN (" + taken + ")";
    }

    /** With no identifier, an edit shows only as a stored tie that has gone from a source which still has old rows. */
    private boolean areEdits(long unseen, long storedTies, boolean whole) {
        long still = count(fresh, "= " + highest) - unseen;
        long gone = whole || still > 0 || count(fresh, "< " + highest) > 0 ? storedTies - still : 0;
        if (gone > 0 && unseen > gone) {
            throw new RefusedException("Of the rows with the table's highest '" + watermark
                    + "', some have changed and some are new, and nothing tells which."
                    + " Give the column that names a row the role id, or replace the table.");
        }
        return gone > 0;
    }

    /** The places of the fresh ties that the table lacks. The third copy of a row matches only a third copy. */
    private String unseenTies(List<Field> by) {
        return "SELECT a." + Relation.PLACE + " FROM " + ties(fresh, by) + " a ANTI JOIN " + ties(stored, by)
                + " b ON a.content IS NOT DISTINCT FROM b.content AND a.copy = b.copy";
    }

    private String ties(Relation relation, List<Field> by) {
        return "(SELECT *, row_number() OVER (PARTITION BY content ORDER BY " + Relation.PLACE
                + ") AS copy FROM (SELECT " + Relation.PLACE + ", row("
                + by.stream()
                        .map(field -> relation.column(field.name(), field.type()))
                        .collect(joining(", ")) + ") AS content FROM " + relation.sql()
                + " WHERE " + relation.column(watermark) + " = " + highest + "))";
    }

    private long count(Relation relation, String test) {
        return relations.count("FROM " + relation.sql() + " WHERE " + relation.column(watermark) + " " + test);
    }

    private static String rows(long count) {
        return count + (count == 1 ? " row" : " rows");
    }
}
