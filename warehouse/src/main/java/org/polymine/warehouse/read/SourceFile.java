package org.polymine.warehouse.read;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Dataset;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.warehouse.buffer.FirstRows;

/**
 * A user's file as a data set. Opening reads all of it, so whatever is wrong with it is refused then. A small file's
 * rows are kept; a large one is read again for each use, so it must stay in place and unchanged.
 */
public final class SourceFile implements Dataset {
    private static final long MOST_MEMORY = 1L << 30;

    private final Dataset data;
    private final Findings findings;
    private final long memory;
    private @Nullable List<ColumnProfile> profile;

    SourceFile(Path file, String displayName, ReadOptions options, @Nullable Schema existing, long memory) {
        this(new Formats(new TextFile(file, displayName, options), options, existing, memory).read(), memory);
    }

    private SourceFile(Formats.Reading reading, long memory) {
        this.data = reading.data();
        this.findings = reading.findings();
        this.memory = memory;
    }

    /** Reads a file. Messages use the display name, whose extension also decides the default format and layout. */
    public static SourceFile open(Path file, String displayName, ReadOptions options) {
        return new SourceFile(file, displayName, options, null, spareMemory());
    }

    /**
     * Reads a file to append to a table. The schema is the existing one, with types widened where the values need it
     * (whole to numeric, date to timestamp, nominal to text) and new labels after the old.
     */
    public static SourceFile openLike(Path file, String displayName, ReadOptions options, Schema existing) {
        return new SourceFile(file, displayName, options, existing, spareMemory());
    }

    /** Reads a database's answer by way of a new file, {@code spool}. */
    public static SourceFile fetch(ResultSet answer, Path spool, String displayName, ReadOptions options)
            throws SQLException, IOException {
        SpooledRows rows = new SpooledRows(answer, spool, displayName, options);
        return new SourceFile(new Formats(rows.file(), options, null, spareMemory()).read(rows), spareMemory());
    }

    private static long spareMemory() {
        return Math.min(MOST_MEMORY, Runtime.getRuntime().maxMemory() / 4);
    }

    /** A sentence for every guess that matters, and for everything that was skipped, merged or read as missing. */
    public List<String> notes() {
        return findings.notes();
    }

    /** Whether different spellings in a column, such as 250.1 and 250.10, were read as one number. */
    public boolean mergesSpellings(String column) {
        return findings.merges(column);
    }

    /** Whether a text, such as NA, means "missing" among numbers and dates. */
    public static boolean marksMissing(String text) {
        return MissingMarks.contains(Cell.of(text));
    }

    /** Whether a text is one of those, such as 0, yes or NA, that a column of flags holds. */
    public static boolean isFlag(String text) {
        return Flags.isFlagValue(text);
    }

    /** Whether a flag is set. */
    public static boolean marksPresent(String text) {
        return Flags.marksPresent(text);
    }

    /** Whether a column's name, such as order or visitor_id, is one that transactions go by. */
    public static boolean suggestsTransaction(String name) {
        return Names.suggestsTransaction(name);
    }

    /** Whether a column's name, such as customer or sample_id, is that of the thing that a row is about. */
    public static boolean suggestsOwner(String name) {
        return Names.suggestsTransaction(name) || Names.suggestsId(name) || Names.suggestsRecord(name);
    }

    /** The options as they were given or settled, under the keys of {@link ReadOptions}. */
    public Map<String, String> settings() {
        return findings.settings();
    }

    /** Those of a workbook, and otherwise none. */
    public List<String> sheets() {
        return findings.sheets();
    }

    /** Exact counts, in the schema's order. The first call may read a large file several times. */
    public synchronized List<ColumnProfile> profile() {
        if (profile == null) {
            profile = Profiler.profile(data, memory);
        }
        return profile;
    }

    /** For a table too large to keep, rough counts that cost no further reading. Otherwise empty. */
    public Optional<List<ColumnProfile>> estimatedProfile() {
        return Optional.of(findings.estimates()).filter(any -> data instanceof StreamedTable);
    }

    /** At most the first {@code rows} rows. */
    public Table head(int rows) {
        return FirstRows.of(data, rows);
    }

    /** All rows, in memory. */
    public Table load() {
        return data instanceof Table table ? table : FirstRows.of(data, Long.MAX_VALUE);
    }

    @Override
    public Schema schema() {
        return data.schema();
    }

    @Override
    public long rowCount() {
        return data.rowCount();
    }

    @Override
    public void forEachBatch(Consumer<Table> action) {
        data.forEachBatch(action);
    }
}
