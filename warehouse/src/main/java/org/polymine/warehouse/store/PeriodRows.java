package org.polymine.warehouse.store;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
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
        List<DataFile> files = new ArrayList<>();
        for (DataFile file : table.files()) {
            StoredTable part = new StoredTable(table.schema(), List.of(file));
            long inPeriod = count(folder, part);
            if (inPeriod == 0) {
                files.add(file);
            } else if (inPeriod < file.rows()) {
                Relations relations = new Relations(warehouse);
                Relation rows = relations.add("t", folder, part);
                DataFile rest = relations.write(
                        table.schema().fields().size(),
                        "SELECT " + String.join(", ", rows.columns()) + " FROM t WHERE (" + test(rows)
                                + ") IS NOT TRUE ORDER BY " + Relation.PLACE,
                        folder);
                written.accept(rest);
                files.add(rest);
            }
        }
        return new StoredTable(table.schema(), files);
    }

    private long count(Path folder, StoredTable table) {
        Relations relations = new Relations(warehouse);
        return relations.count("FROM t WHERE " + test(relations.add("t", folder, table)));
    }

    private String test(Relation rows) {
        boolean numbers = EnumSet.of(FieldType.NUMERIC, FieldType.WHOLE)
                .contains(rows.schema().field(column).type());
        return numbers && value.matches("-?[0-9]+(\\.[0-9]+)?")
                ? rows.column(column) + " = " + value
                : "replace(" + rows.column(column, rows.schema().field(column).type())
                        + "::VARCHAR, ' 00:00:00', '') = " + Relation.literal(value);
    }
}
