package org.polymine.warehouse.read;

import static java.util.Objects.requireNonNullElse;

import com.epam.parso.SasFileReader;
import com.epam.parso.date.OutputDateType;
import com.epam.parso.impl.SasFileReaderImpl;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;

/** A SAS data set, read by parso. Columns with a date or datetime format are dates; times of day stay seconds. */
final class SasTable implements RecordRows {
    private static final long MAX_DELETED = 100_000_000;

    private final TextFile file;
    private final ReadOptions options;
    private final List<com.epam.parso.Column> columns;

    SasTable(TextFile file, ReadOptions options, Findings findings) {
        this.file = file;
        this.options = options;
        try (InputStream bytes = file.bytes()) {
            SasFileReader reader = guarded(() -> open(bytes));
            this.columns = reader.getColumns();
            if (columns.isEmpty()
                    || columns.size() != reader.getSasFileProperties().getColumnsCount()) {
                throw damaged();
            }
            findings.settle(
                    "encoding",
                    requireNonNullElse(
                            options.get("encoding"),
                            requireNonNullElse(reader.getSasFileProperties().getEncoding(), "US-ASCII")));
        } catch (IOException failure) {
            throw file.unreadable(failure);
        }
    }

    private SasFileReader open(InputStream bytes) {
        return new SasFileReaderImpl(
                new BufferedInputStream(bytes), options.get("encoding"), OutputDateType.JAVA_TEMPORAL);
    }

    @Override
    public TextFile file() {
        return file;
    }

    @Override
    public List<String> names() {
        return columns.stream().map(column -> column.getName().strip()).toList();
    }

    @Override
    public @Nullable FieldType storedType(int column) {
        return columns.get(column).getType() == String.class ? FieldType.TEXT : null;
    }

    @Override
    public void read(Predicate<Row> action, Consumer<String> notes) {
        try (InputStream bytes = file.bytes()) {
            SasFileReader reader = guarded(() -> open(bytes));
            long slots = reader.getSasFileProperties().getRowCount();
            long deleted = Math.min(reader.getSasFileProperties().getDeletedRowCount(), MAX_DELETED);
            Row row = new Row(file);
            long found = 0;
            // The row count includes deleted rows, for each of which parso gives null. Some files overstate how many
            // they are.
            for (long slot = 0; slot < slots && slot - found <= deleted; slot++) {
                Optional<Object[]> values = guarded(() -> Optional.ofNullable(reader.readNext()));
                if (values.isPresent()) {
                    RecordRows.fill(row, ++found, values.get(), Spelling.of(options));
                    requireDecoded(row);
                    if (!action.test(row)) {
                        return;
                    }
                }
            }
            if (found < slots - deleted) {
                throw damaged();
            }
        } catch (IOException failure) {
            throw file.unreadable(failure);
        }
    }

    private void requireDecoded(Row row) {
        for (int column = 0; column < row.size(); column++) {
            if (row.cell(column).chars().anyMatch(character -> character == '\uFFFD')) {
                throw file.refuse(
                        row.line(),
                        "the text is not in the encoding that the file names. Give --encoding, such as windows-1252.");
            }
        }
    }

    /** parso trusts the file's own offsets and lengths. */
    private <T> T guarded(Callable<T> reading) {
        try {
            return reading.call();
        } catch (RefusedException refusal) {
            throw refusal;
        } catch (Exception failure) {
            throw damaged();
        }
    }

    private RefusedException damaged() {
        return file.refuse("is not a SAS data set, or is damaged or cut off.");
    }
}
