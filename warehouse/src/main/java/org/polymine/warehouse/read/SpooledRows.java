package org.polymine.warehouse.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.polymine.api.FieldType;

/** A database's answer, kept in a file so that it is asked for once and read as often as a user's file is. */
final class SpooledRows implements RecordRows {
    private static final int MISSING = -1;
    private static final int BUFFER_BYTES = 1 << 16;

    private final ResultColumns columns;
    private final TextFile file;
    private long rows;

    SpooledRows(ResultSet answer, Path spool, String name, ReadOptions options) throws SQLException, IOException {
        columns = new ResultColumns(answer.getMetaData());
        Spelling spelling = Spelling.of(options);
        try (DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(spool), BUFFER_BYTES))) {
            for (; answer.next(); rows++) {
                BlockPass.stopIfInterrupted();
                for (Object value : columns.values(answer)) {
                    String text = value == null ? null : spelling.of(value);
                    byte[] bytes = text == null ? new byte[0] : text.getBytes(UTF_8);
                    out.writeInt(text == null ? MISSING : bytes.length);
                    out.write(bytes);
                }
            }
        }
        file = new TextFile(spool, name, options);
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
        int width = names().size();
        Row row = new Row(file);
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(file.bytes(), BUFFER_BYTES))) {
            for (long number = 1; number <= rows; number++) {
                row.start(number);
                for (int column = 0; column < width; column++) {
                    int length = in.readInt();
                    if (length == MISSING) {
                        row.addMissing();
                    } else {
                        row.add(new String(in.readNBytes(length), UTF_8));
                    }
                }
                if (!action.test(row)) {
                    return;
                }
            }
        } catch (IOException failure) {
            throw file.unreadable(failure);
        }
    }
}
