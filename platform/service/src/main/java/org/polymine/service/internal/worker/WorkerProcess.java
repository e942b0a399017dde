package org.polymine.service.internal.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.polymine.engine.json.Json;
import org.polymine.engine.worker.Reply;
import org.polymine.engine.worker.Request;
import org.polymine.service.Settings;
import org.polymine.service.internal.home.Folders;

/** One worker JVM. It exits when its input closes, so it cannot outlive this process. */
public final class WorkerProcess {
    private final Process process;
    private final Path scratch;
    private final BufferedReader replies;
    private final Writer requests;
    private volatile Consumer<Reply> listener = reply -> {};

    WorkerProcess(Settings settings, Path scratchParent) throws IOException {
        this.scratch = Files.createTempDirectory(scratchParent, "worker");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + settings.product().resolve("lib/jvm.options"),
                "-Dpolymine.program=worker",
                "-Djava.io.tmpdir=" + scratch,
                // An idle worker gives back the memory of its last run.
                "-XX:G1PeriodicGCInterval=60000"));
        if (settings.workerHeap() != null) {
            command.add("-Xmx" + settings.workerHeap());
        }
        command.addAll(List.of(
                "-jar", settings.product().resolve("lib/polymine-launcher.jar").toString()));
        this.process = new ProcessBuilder(command).directory(scratch.toFile()).start();
        this.replies = process.inputReader(UTF_8);
        this.requests = process.outputWriter(UTF_8);
        Thread printed = new Thread(this::logWhatItPrints, "polymine-worker-output");
        printed.setDaemon(true);
        printed.start();
    }

    private void logWhatItPrints() {
        try (BufferedReader lines = process.errorReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                listener.accept(new Reply.Log(line));
            }
        } catch (IOException killed) {
            // Killing the process closes the stream, and ask reports that.
        }
    }

    /** Sends a request and waits for its end, which is a failure where the process dies first. */
    public Reply.End ask(Request request, Consumer<Reply> progress) {
        listener = progress;
        try {
            send(request);
            for (String line = replies.readLine(); line != null; line = replies.readLine()) {
                // The JVM itself, or native code, may print here too.
                Reply reply = line.startsWith("{\"@type\"") ? Json.read(line, Reply.class) : new Reply.Log(line);
                if (reply instanceof Reply.End end) {
                    return end;
                }
                progress.accept(reply);
            }
        } catch (IOException gone) {
            progress.accept(new Reply.Log("The worker cannot be reached: " + gone.getMessage()));
        }
        kill();
        return new Reply.Failed("The worker process stopped with exit status " + process.exitValue()
                + ". A plugin may have called System.exit or crashed, or the machine may be out of memory.");
    }

    public void send(Request request) throws IOException {
        String line = Json.write(request);
        synchronized (requests) {
            requests.append(line).append('\n').flush();
        }
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Returns once the process is gone. */
    public void kill() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
        Folders.delete(scratch);
    }
}
