package org.polymine.service.internal;

import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.polymine.service.internal.home.Duty;
import org.slf4j.LoggerFactory;

/** The threads on which a server attends to all projects' duties. Each kind has its own, so that a slow mail server delays no schedule. */
final class Rounds implements AutoCloseable {
    private static final long MILLIS_BEFORE_FIRST_LOOK = 1000;
    private static final long MILLIS_BETWEEN_LOOKS = 400;
    private static final int SECONDS_TO_CLOSE = 5;
    private static final List<Function<Automation, Duty>> KINDS =
            List.of(project -> project.firing, project -> project.watching, project -> project.sending);

    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(KINDS.size(), work -> {
        Thread thread = new Thread(work, "polymine-automation");
        thread.setDaemon(true);
        return thread;
    });

    @SuppressWarnings("FutureReturnValueIgnored") // A round logs its own failures.
    void start(Supplier<Stream<Automation>> projects) {
        KINDS.forEach(kind -> threads.scheduleWithFixedDelay(
                () -> attend(() -> projects.get().map(kind)),
                MILLIS_BEFORE_FIRST_LOOK,
                MILLIS_BETWEEN_LOOKS,
                TimeUnit.MILLISECONDS));
    }

    /** A new project is opened here. Were a failure of that to escape, no schedule would fire until the next start. */
    private static void attend(Supplier<Stream<Duty>> duties) {
        try {
            duties.get().forEach(Duty::run);
        } catch (RuntimeException | VirtualMachineError fault) {
            LoggerFactory.getLogger(Rounds.class).warn("A project could not be opened, and will be tried again", fault);
        }
    }

    /** Without an interrupt, which Derby takes as a reason to close its connection. */
    @Override
    public void close() {
        threads.shutdown();
        try {
            threads.awaitTermination(SECONDS_TO_CLOSE, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
