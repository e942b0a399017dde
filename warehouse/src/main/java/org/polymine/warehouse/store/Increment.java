package org.polymine.warehouse.store;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;

/** Rows on their way into a table that exists. Their columns match the table's by name. */
public final class Increment {
    private static final int MOST_LABELS = 100_000;
    private static final int MERGED_AT_ONCE = 32;

    private final Warehouse warehouse;
    private final Relations relations;
    private final Path freshFolder;
    private final Path storedFolder;
    private final StoredTable fresh;
    private final StoredTable stored;

    public Increment(Warehouse warehouse, Path freshFolder, StoredTable rows, Path storedFolder, StoredTable table) {
        this.warehouse = warehouse;
        this.relations = new Relations(warehouse);
        this.freshFolder = freshFolder;
        this.storedFolder = storedFolder;
        this.fresh = withKindsOf(table.schema(), freshFolder, rows);
        this.stored = withKindsOf(fresh.schema(), storedFolder, table);
    }

    /** A column with no values says nothing about its kind, and takes the other's. A scan casts its file. */
    private StoredTable withKindsOf(Schema other, Path folder, StoredTable table) {
        Predicate<Field> differs = field -> field.type() == FieldType.NUMERIC
                && other.find(field.name()).isPresent()
                && !EnumSet.of(FieldType.NUMERIC, FieldType.ITEMS)
                        .contains(other.field(field.name()).type());
        Set<String> blank = table.schema().fields().stream().anyMatch(differs)
                ? new Relations(warehouse).blankColumns("t", folder, table)
                : Set.of();
        return new StoredTable(
                new Schema(table.schema().fields().stream()
                        .map(field -> blank.contains(field.name()) && differs.test(field)
                                ? new Field(
                                        field.name(),
                                        other.field(field.name()).type(),
                                        other.field(field.name()).role(),
                                        List.of())
                                : field)
                        .toList()),
                table.files(),
                table.title());
    }

    /** A phrase for each column that is gone, new, or of another kind. The rest is for rows that have none. */
    public List<String> differences() {
        return new SchemaChange(stored.schema(), fresh.schema()).differences();
    }

    public Schema schemaAsReplacement() {
        return fresh.schema();
    }

    /**
     * Puts one more file into the table's folder, and returns the table with it. Where the columns are alike in order and
     * type, the rows' own file is moved there.
     *
     * @param whole whether the rows are all that their source has
     */
    public StoredTable append(@Nullable String watermark, boolean whole, Consumer<String> notes) throws IOException {
        Relation incoming = relations.add("fresh", freshFolder, fresh);
        Schema schema = new Schema(stored.schema().fields().stream()
                .map(field -> merged(field, incoming, notes))
                .toList());
        List<DataFile> files = new ArrayList<>(stored.files());
        if (watermark == null && shape(schema).equals(shape(fresh.schema()))) {
            for (DataFile file : fresh.files()) {
                DurableFiles.move(freshFolder.resolve(file.name()), storedFolder.resolve(file.name()));
                files.add(file);
            }
        } else {
            String taken = watermark == null
                    ? "true"
                    : new NewRows(relations, incoming, relations.add("stored", storedFolder, stored), schema, watermark)
                            .condition(whole, notes);
            files.add(write(relations, incoming, schema, taken));
        }
        StoredTable longer = new StoredTable(schema, files);
        return longer.rows() > stored.rows() ? withFewerFiles(longer) : longer;
    }

    /** The table's column, widened so that it holds the incoming values too. */
    private Field merged(Field field, Relation incoming, Consumer<String> notes) {
        Field other = incoming.schema().field(field.name());
        // A few rows can look like free text where the table has categories.
        boolean categories = field.type() == FieldType.NOMINAL && other.type() == FieldType.TEXT;
        List<String> added = !categories
                ? other.labels()
                : relations
                        .ask("SELECT DISTINCT v FROM (SELECT " + incoming.column(field.name())
                                + " AS v FROM fresh) WHERE v IS NOT NULL ORDER BY v LIMIT " + (MOST_LABELS + 1))
                        .stream()
                        .map(row -> String.valueOf(row.get(0)))
                        .toList();
        List<String> labels = Stream.concat(field.labels().stream(), added.stream())
                .distinct()
                .toList();
        boolean outgrown = field.type() == FieldType.NOMINAL
                && (labels.size() > Math.max(MOST_LABELS, field.labels().size()) || added.size() > MOST_LABELS);
        if ((field.type() == other.type() || categories) && !outgrown) {
            return new Field(field.name(), field.type(), field.role(), labels);
        }
        FieldType wide = SchemaChange.widest(field.type());
        if (field.type() == FieldType.WHOLE) {
            refuseRounding(field, storedFolder, stored);
        } else if (other.type() == FieldType.WHOLE) {
            refuseRounding(field, freshFolder, fresh);
        }
        if (wide != field.type()) {
            notes.accept("Column '" + field.name() + "' was widened from "
                    + field.type().id() + " to " + wide.id() + ".");
        }
        return new Field(field.name(), wide, field.role(), List.of());
    }

    private void refuseRounding(Field field, Path folder, StoredTable table) {
        Relations own = new Relations(warehouse);
        String column = own.add("t", folder, table).column(field.name());
        if (own.count("FROM t WHERE abs(" + column + ") > " + Relation.MAX_EXACT_WHOLE) > 0) {
            throw new RefusedException(Relation.tooLong(field.name()));
        }
    }

    private static List<String> shape(Schema schema) {
        return schema.fields().stream()
                .map(field -> field.type() + " " + field.name())
                .toList();
    }

    /**
     * Every version lists all its files, and every query opens them. So the newest are merged once there are many, none of
     * which outweighs those after it. A row is thus copied only when the file that it lies in doubles.
     */
    private StoredTable withFewerFiles(StoredTable table) {
        List<DataFile> files = table.files();
        int first = files.size();
        long after = 0;
        for (int index = files.size() - 1; index >= 0; index--) {
            first = files.get(index).rows() <= after ? index : first;
            after += files.get(index).rows();
        }
        if (files.size() - first < MERGED_AT_ONCE) {
            return table;
        }
        Relations tail = new Relations(warehouse);
        DataFile merged = write(
                tail,
                tail.add("t", storedFolder, new StoredTable(table.schema(), files.subList(first, files.size()))),
                table.schema(),
                "true");
        files.stream()
                .skip(stored.files().size())
                .forEach(file -> storedFolder.resolve(file.name()).toFile().delete());
        return new StoredTable(
                table.schema(),
                Stream.concat(files.stream().limit(first), Stream.of(merged)).toList());
    }

    private DataFile write(Relations within, Relation rows, Schema schema, String condition) {
        return within.write(
                schema.fields().size(),
                "SELECT "
                        + schema.fields().stream()
                                .map(field -> rows.column(field.name(), field.type()))
                                .collect(joining(", "))
                        + " FROM " + rows.sql() + " WHERE " + condition + " ORDER BY " + Relation.PLACE,
                storedFolder);
    }
}
