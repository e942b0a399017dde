package org.polymine.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;

/** Results go to standard output, and all else to standard error. */
public final class Terminal {
    private static final OutputStream STANDARD_OUTPUT = new FileOutputStream(FileDescriptor.out);
    private static final Writer RESULTS = new BufferedWriter(new OutputStreamWriter(STANDARD_OUTPUT, UTF_8), 1 << 16);
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]");

    static {
        // What a plugin or a library prints is no result.
        System.setOut(System.err);
    }

    private Terminal() {}

    public static Writer results() {
        return RESULTS;
    }

    /** For results that arrive encoded already. */
    public static OutputStream resultBytes() throws IOException {
        RESULTS.flush();
        return STANDARD_OUTPUT;
    }

    public static void println(String line) throws IOException {
        RESULTS.append(printable(line)).append('\n').flush();
    }

    public static void say(String line) {
        System.err.println(printable(line));
    }

    public static void notes(List<String> notes) {
        notes.forEach(note -> say("Note: " + note));
    }

    /** Keeps users' text from steering the terminal. */
    static String printable(String text) {
        return CONTROLS.matcher(text).replaceAll(" ");
    }

    /** Whether the reader of the results has gone, as {@code head} does. */
    public static boolean isBrokenPipe(Throwable failure) {
        Throwable cause = failure instanceof UncheckedIOException ? failure.getCause() : failure;
        return cause instanceof IOException && "Broken pipe".equals(cause.getMessage());
    }
}
