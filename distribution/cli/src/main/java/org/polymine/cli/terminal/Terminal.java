package org.polymine.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.polymine.api.RefusedException;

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

    /** Never an argument, which other users of the machine could see. A byte-order mark before it is an editor's. */
    @SuppressWarnings("SystemConsoleNull") // It is null on Java 17 wherever a stream is redirected.
    public static String readSecret(String prompt) throws IOException {
        Console terminal = System.console();
        String typed = terminal == null
                ? new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine()
                : Optional.ofNullable(terminal.readPassword(prompt))
                        .map(String::new)
                        .orElse(null);
        if (typed == null) {
            throw new RefusedException("No password was given on standard input.");
        }
        return typed.replaceFirst("^\uFEFF", "");
    }

    @SuppressWarnings("SystemConsoleNull")
    public static boolean isInteractive() {
        return System.console() != null;
    }
}
