package org.polymine.cli.terminal;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.polymine.api.RefusedException;
import org.polymine.engine.task.TaskReader;

/** A document on disk, such as a task. */
public final class TaskFile {
    private static final long MAX_BYTES = 4L * TaskReader.MAX_CHARACTERS;

    private TaskFile() {}

    public static String read(Path file) throws IOException {
        if (Files.size(Reading.readable(file)) > MAX_BYTES) {
            throw new RefusedException(file + " is too large: the limit is " + MAX_BYTES / 1_000_000 + " MB.");
        }
        try {
            return Files.readString(file);
        } catch (CharacterCodingException notText) {
            throw new RefusedException(file + " is not UTF-8 text. Save it as UTF-8.", notText);
        }
    }
}
