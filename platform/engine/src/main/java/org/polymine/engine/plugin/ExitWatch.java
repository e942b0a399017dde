package org.polymine.engine.plugin;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;

/** Notices a plugin's call of {@code System.exit}. Java cannot refuse the call, but its caller waits while hooks run. */
public final class ExitWatch {
    private ExitWatch() {}

    /** {@code report} gets the place of the call. It is not told of a signal, or of the launcher's own exit. */
    public static void install(Consumer<StackTraceElement> report) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> caller().ifPresent(report), "polymine-exit"));
    }

    private static Optional<StackTraceElement> caller() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(stack -> Arrays.stream(stack)
                        .dropWhile(frame -> !(frame.getClassName().equals(Runtime.class.getName())
                                && frame.getMethodName().equals("exit")))
                        .filter(frame -> frame.getModuleName() == null)
                        .limit(1))
                .filter(frame -> !frame.getClassName().startsWith("org.polymine.launcher."))
                .findFirst();
    }
}
