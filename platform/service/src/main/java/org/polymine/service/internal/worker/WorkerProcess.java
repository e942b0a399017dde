package org.polymine.service.internal.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.polymine.engine.json.Json;
import org.polymine.engine.worker.Reply;
import org.polymine.engine.worker.Request;
import org.polymine.service.internal.home.Folders;

/** One worker JVM. It exits when its input closes, so it cannot outlive this process. */
public final class WorkerProcess {
    private static final int MAX_REPLY_CHARACTERS = 16 << 20;
    private static final int MAX_PRINTED_CHARACTERS = 8_000;

    /** What the JVM prints as ExitOnOutOfMemoryError ends it. */
    private static final String OUT_OF_MEMORY = "Terminating due to java.lang.OutOfMemoryError";

    private static final int KILLED = 128 + 9;
    private static final int ABORTED = 128 + 6;

    private final Limits limits;
    private final Process process;
    private final Path scratch;
    private final BufferedReader replies;
    private final Writer requests;
    private volatile Consumer<Reply> listener = reply -> {};
    private volatile boolean spent;

    WorkerProcess(Path product, Limits limits, Path scratchParent) throws IOException {
        this.limits = limits;
        this.scratch = Files.createTempDirectory(scratchParent, "worker");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + product.resolve("lib/jvm.options"),
                "-Dpolymine.program=worker",
                "-Djava.io.tmpdir=" + scratch,
                // With the heap full, a worker might be unable to say so, and a plugin might catch the error and go on.
                "-XX:+ExitOnOutOfMemoryError",
                // An idle worker gives back the memory of its last run.
                "-XX:G1PeriodicGCInterval=60000"));
        if (limits.workerHeap() != null) {
            command.add("-Xmx" + limits.workerHeap());
        }
        command.addAll(
                List.of("-jar", product.resolve("lib/polymine-launcher.jar").toString()));
        this.process = new ProcessBuilder(command).directory(scratch.toFile()).start();
        this.replies = process.inputReader(UTF_8);
        this.requests = process.outputWriter(UTF_8);
        Thread printed = new Thread(this::logWhatItPrints, "polymine-worker-output");
        printed.setDaemon(true);
        printed.start();
    }

    private void logWhatItPrints() {
        try (BufferedReader lines = process.errorReader(UTF_8)) {
            for (String line; (line = readLine(lines, MAX_PRINTED_CHARACTERS)) != null; ) {
                listener.accept(new Reply.Log(line));
            }
        } catch (IOException killed) {
            // Killing the process closes the stream, and ask reports that.
        }
    }

    /** Breaks a long line, since a plugin that prints dots for ever would otherwise fill the server's heap. */
    private static @Nullable String readLine(Reader from, int limit) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = from.read(); next >= 0; next = from.read()) {
            if (next == '\n' || line.append((char) next).length() == limit) {
                return line.toString().stripTrailing();
            }
        }
        return line.isEmpty() ? null : line.toString();
    }

    /** Sends a request and waits for its end. */
    public Reply.End ask(Request request, Consumer<Reply> progress) {
        listener = progress;
        try {
            send(request);
            for (String line; (line = readLine(replies, MAX_REPLY_CHARACTERS)) != null; ) {
                Reply reply = parse(line);
                if (reply instanceof Reply.End end) {
                    return end;
                }
                spent |= reply instanceof Reply.Spent;
                progress.accept(reply);
            }
        } catch (IOException gone) {
            progress.accept(new Reply.Log("The worker cannot be reached: " + gone.getMessage()));
        }
        return died();
    }

    /** The JVM itself, or native code, may print among the replies. */
    private Reply parse(String line) {
        if (line.startsWith(OUT_OF_MEMORY)) {
            return new Reply.Died("ran out of memory: a run may use "
                    + requireNonNullElse(limits.workerHeap(), "a quarter of the machine's")
                    + ". Use less data or stricter settings, or raise the setting worker-heap.");
        }
        return line.startsWith("{\"@type\"") ? Json.read(line, Reply.class) : new Reply.Log(line);
    }

    private Reply.Died died() {
        // Its output closes a moment before it has an exit status of its own.
        process.onExit().completeOnTimeout(process, 1, TimeUnit.SECONDS).join();
        kill();
        return new Reply.Died(
                switch (process.exitValue()) {
                    case KILLED -> "was killed from outside. The machine may be out of memory.";
                    case ABORTED -> "crashed the Java virtual machine, as faulty native code does.";
                    default -> "ended its worker process, with exit status " + process.exitValue() + ".";
                });
    }

    private void send(Request request) throws IOException {
        String line = Json.write(request);
        synchronized (requests) {
            requests.append(line).append('\n').flush();
        }
    }

    /** For a request with no reply, which a worker that has gone does not need. */
    public void tell(Request request) {
        try {
            send(request);
        } catch (IOException gone) {
            spent = true;
        }
    }

    boolean isUsable() {
        return !spent && process.isAlive();
    }

    /** Returns once the process is gone. */
    public synchronized void kill() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
        Folders.delete(scratch);
    }
}
