package org.polymine.warehouse.store;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;

/** The rows that have one value in a column, such as those of a month. */
public record PeriodRows(Warehouse warehouse, String column, String value) {
    /** Refuses rows of another period, which a second load of this one would not replace. */
    public void requireAll(Path folder, StoredTable rows) {
        long others = rows.rows() - count(folder, rows);
        if (others > 0) {
            throw new RefusedException("The period is " + column + " " + value + ", but " + others + " of the "
                    + rows.rows() + " rows have another '" + column
                    + "'. Filter them out, or name a column that the rows do not have.");
        }
    }

    /** A table without them. Only the files that hold some are written anew. */
    public StoredTable removeFrom(Path folder, StoredTable table, Consumer<DataFile> written) {
        if (count(folder, table) == 0) {
            return table;
        }
        List<DataFile> files = new ArrayList<>();
        for (DataFile file : table.files()) {
            StoredTable part = new StoredTable(table.schema(), List.of(file));
            long others = file.rows() - count(folder, part);
            if (others > 0) {
                files.add(others == file.rows() ? file : writeOthers(folder, part, written));
            }
        }
        // A table has at least one file, even with no rows.
        return new StoredTable(table.schema(), files.isEmpty() ? List.of(writeOthers(folder, table, written)) : files);
    }

    private DataFile writeOthers(Path folder, StoredTable table, Consumer<DataFile> written) {
        Relations relations = new Relations(warehouse);
        Relation rows = relations.add("t", folder, table);
        DataFile others = relations.write(
                table.schema().fields().size(),
                "SELECT " + String.join(", ", rows.columns()) + " FROM t WHERE (" + test(rows)
                        + ") IS NOT TRUE ORDER BY " + Relation.PLACE,
                folder);
        written.accept(others);
        return others;
    }

    private long count(Path folder, StoredTable table) {
        Relations relations = new Relations(warehouse);
        return relations.count("FROM t WHERE " + test(relations.add("t", folder, table)));
    }

    /** A time counts as its day, or as its month. */
    private String test(Relation rows) {
        FieldType type = rows.schema().field(column).type();
        String cell = rows.column(column);
        if ((type == FieldType.NUMERIC || type == FieldType.WHOLE) && value.matches("-?[0-9]+(\\.[0-9]+)?")) {
            return cell + " = " + value;
        }
        boolean span =
                (type == FieldType.DATE || type == FieldType.TIMESTAMP) && value.matches("[0-9]{4}(-[0-9]{2}){1,2}");
        return (span ? "left(" + cell + "::VARCHAR, " + value.length() + ")" : cell + "::VARCHAR") + " = "
                + Relation.literal(value);
    }
}
