package org.polymine.warehouse.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.api.Table;

/** Writes rows into a database's table, within its transaction. Columns match by name. */
public final class RemoteWriter {
    private static final int ROWS_AT_ONCE = 2_000;
    private static final Set<Integer> WHOLE_TYPES = Set.of(Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT);

    private static final Set<Integer> REAL_TYPES = Set.of(Types.REAL, Types.FLOAT, Types.DOUBLE);

    /** What becomes of a table that exists. */
    public enum Existing {
        REFUSE,
        APPEND,
        REPLACE
    }

    private record Target(String name, int type, boolean whole) {
        /** Whether it would drop decimals, digits or a time of day without a word. A declared number of decimals is the table's own choice. */
        boolean changes(Object value) {
            if (value instanceof Double real) {
                return whole && real != Math.rint(real);
            } else if (value instanceof Long number) {
                return Math.abs(number) > (type == Types.REAL ? 1L << 24 : 1L << 53) && REAL_TYPES.contains(type);
            }
            return type == Types.DATE
                    && (value instanceof LocalDateTime time
                            ? !time.toLocalTime().equals(LocalTime.MIDNIGHT)
                            : value instanceof String text && text.contains(":"));
        }
    }

    private final RemoteDatabase database;
    private final Dataset rows;
    private final List<Field> fields;

    public RemoteWriter(RemoteDatabase database, Dataset rows) {
        this.database = database;
        this.rows = rows;
        this.fields = rows.schema().fields();
        fields.stream()
                .filter(field -> field.type() == FieldType.ITEMS)
                .findFirst()
                .ifPresent(field -> {
                    throw new RefusedException(
                            "'" + field.name()
                                    + "' holds sets of items, which a database column cannot. Leave it out, or derive text from it.");
                });
    }

    /** Creates the table where there is none. Replacing deletes its rows, and keeps its definition. */
    public void write(String reference, Existing existing) throws SQLException {
        Optional<RemoteTable> found = database.find(reference);
        if (found.isPresent() && existing == Existing.REFUSE) {
            throw new RefusedException("The database has a table '"
                    + found.get().reference() + "' already. Say whether to append to its rows or replace them.");
        }
        int dot = reference.indexOf('.');
        RemoteTable table = found.orElse(
                new RemoteTable(dot < 0 ? "" : reference.substring(0, dot), reference.substring(dot + 1), false));
        if (found.isEmpty()) {
            create(table);
        }
        List<Target> targets = targets(table);
        if (existing == Existing.REPLACE) {
            execute("DELETE FROM " + database.quoted(table));
        }
        insert(table, targets);
    }

    private void create(RemoteTable table) throws SQLException {
        int longest = database.connection().getMetaData().getMaxColumnNameLength();
        for (String name : Stream.concat(
                        Stream.of(table.name()), fields.stream().map(Field::name))
                .toList()) {
            // PostgreSQL would cut it short.
            if (longest > 0 && name.getBytes(UTF_8).length > longest) {
                throw new RefusedException("The name '" + name + "' is longer than the " + longest
                        + " bytes that the database takes. Rename it.");
            }
        }
        StringJoiner columns = new StringJoiner(", ", " (", ")");
        for (Field field : fields) {
            columns.add(database.quoted(field.name()) + " "
                    + switch (field.type()) {
                        case NUMERIC -> "DOUBLE PRECISION";
                        case WHOLE -> "BIGINT";
                        case DATE -> "DATE";
                        case TIMESTAMP -> "TIMESTAMP(6)";
                        case NOMINAL, TEXT, ITEMS -> database.isPostgres() ? "TEXT" : "VARCHAR(4000)";
                    });
        }
        execute("CREATE TABLE " + database.quoted(table) + columns);
    }

    /** Refuses a column that the table lacks. */
    private List<Target> targets(RemoteTable table) throws SQLException {
        List<Target> columns = new ArrayList<>();
        try (Statement statement = database.connection().createStatement();
                ResultSet none = statement.executeQuery("SELECT * FROM " + database.quoted(table) + " WHERE 1 = 0")) {
            ResultSetMetaData description = none.getMetaData();
            for (int position = 1; position <= description.getColumnCount(); position++) {
                int type = description.getColumnType(position);
                boolean noDecimals = (type == Types.NUMERIC || type == Types.DECIMAL)
                        && description.getPrecision(position) > 0
                        && description.getScale(position) == 0;
                columns.add(new Target(
                        description.getColumnLabel(position), type, noDecimals || WHOLE_TYPES.contains(type)));
            }
        }
        Schema names = new Schema(columns.stream()
                .map(column -> Field.of(column.name(), FieldType.TEXT))
                .toList());
        List<Target> targets = new ArrayList<>();
        for (Field field : fields) {
            Target target = columns.get(names.find(field.name())
                    .orElseThrow(() -> new RefusedException("The database's table '" + table.reference()
                            + "' has no column '" + field.name() + "', so nothing was written. It has "
                            + columns.stream().map(Target::name).collect(joining(", ")) + ".")));
            targets.add(target);
        }
        return targets;
    }

    private void insert(RemoteTable table, List<Target> targets) throws SQLException {
        StringJoiner names = new StringJoiner(", ", " (", ")");
        for (Target target : targets) {
            names.add(database.quoted(target.name()));
        }
        String sql = "INSERT INTO " + database.quoted(table) + names + " VALUES ("
                + String.join(", ", Collections.nCopies(targets.size(), "?")) + ")";
        try (PreparedStatement insert = database.connection().prepareStatement(sql)) {
            rows.forEachBatch(batch -> {
                try {
                    insert(batch, insert, targets);
                } catch (SQLException failure) {
                    throw new CompletionException(failure);
                }
            });
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof SQLException failure) {
                throw requireNonNullElse(failure.getNextException(), failure);
            }
            throw wrapped;
        }
    }

    private void insert(Table batch, PreparedStatement insert, List<Target> targets) throws SQLException {
        // Sent with no type, PostgreSQL reads text as its column's type: a UUID, an enum or a boolean too.
        boolean untyped = database.isPostgres();
        for (int row = 0; row < batch.rows(); row++) {
            for (int column = 0; column < targets.size(); column++) {
                Object value = batch.value(row, column);
                if (value == null) {
                    insert.setNull(
                            column + 1,
                            untyped ? Types.OTHER : targets.get(column).type());
                } else if (targets.get(column).changes(value)) {
                    throw new RefusedException("The database's column '"
                            + targets.get(column).name() + "' would round " + value + ", so nothing was written.");
                } else if (value instanceof String text) {
                    insert.setObject(column + 1, text, untyped ? Types.OTHER : Types.VARCHAR);
                } else {
                    insert.setObject(column + 1, value);
                }
            }
            insert.addBatch();
            if ((row + 1) % ROWS_AT_ONCE == 0 || row + 1 == batch.rows()) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException();
                }
                insert.executeBatch();
            }
        }
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = database.connection().createStatement()) {
            statement.execute(sql);
        }
    }
}
