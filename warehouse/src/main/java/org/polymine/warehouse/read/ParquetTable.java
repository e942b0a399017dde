package org.polymine.warehouse.read;

import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.polymine.api.FieldType;
import org.polymine.warehouse.store.ForeignParquet;

/** A user's Parquet file, read by DuckDB. Lists and structures become their text. */
final class ParquetTable implements RecordRows {
    private final TextFile file;
    private final Spelling spelling;
    private final ResultColumns columns;

    ParquetTable(TextFile file, ReadOptions options) {
        this.file = file;
        this.spelling = Spelling.of(options);
        this.columns = scan(rows -> new ResultColumns(rows.getMetaData()));
    }

    @Override
    public TextFile file() {
        return file;
    }

    @Override
    public List<String> names() {
        return columns.names();
    }

    @Override
    public @Nullable FieldType storedType(int column) {
        return columns.type(column);
    }

    @Override
    public void read(Predicate<Row> action, Consumer<String> notes) {
        scan(rows -> {
            Row row = new Row(file);
            for (long number = 1; rows.next(); number++) {
                RecordRows.fill(row, number, columns.values(rows), spelling);
                if (!action.test(row)) {
                    break;
                }
            }
            return row;
        });
    }

    private <T> T scan(ForeignParquet.Reading<T> reading) {
        try {
            return ForeignParquet.read(file.unpackedPath(), reading);
        } catch (SQLException failure) {
            throw file.refuse("is not a Parquet file, or is damaged or cut off.");
        }
    }
}
