package org.polymine.launcher.log;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.filter.ThresholdFilter;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.Appender;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import ch.qos.logback.core.util.Duration;
import ch.qos.logback.core.util.FileSize;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.slf4j.LoggerFactory;
import org.slf4j.bridge.SLF4JBridgeHandler;

/**
 * A home's rotating log. Only the holder of the home's lock writes it.
 *
 * @param level of Polymine's own messages. Libraries never say more than their warnings, since they would show requests.
 */
public record HomeLog(Path file, String level, long fileBytes, int olderFiles) {
    /** Standard error gets only the warnings and errors, until {@link #echo}. */
    public void open(List<String> secrets) throws IOException {
        // Logback keeps to itself why it cannot write.
        Files.write(file, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        LoggerContext logs = (LoggerContext) LoggerFactory.getILoggerFactory();
        Appender<ILoggingEvent> errors = StandardError.appender(logs, secrets);
        ThresholdFilter warnings = new ThresholdFilter();
        warnings.setLevel("warn");
        warnings.start();
        errors.addFilter(warnings);
        Logger root = logs.getLogger(Logger.ROOT_LOGGER_NAME);
        root.detachAndStopAllAppenders();
        root.addAppender(errors);
        root.addAppender(rotating(logs, secrets));
        Level own = Level.toLevel(level);
        root.setLevel(own.isGreaterOrEqual(Level.WARN) ? own : Level.WARN);
        logs.getLogger("org.polymine").setLevel(own);
        // Jersey and JDBC drivers log through the JDK.
        SLF4JBridgeHandler.removeHandlersForRootLogger();
        SLF4JBridgeHandler.install();
    }

    /** From now on standard error gets all that the file does, for a service manager or a container to keep. */
    public static void echo() {
        ((Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME))
                .iteratorForAppenders()
                .forEachRemaining(Appender::clearAllFilters);
    }

    private Appender<ILoggingEvent> rotating(LoggerContext logs, List<String> secrets) {
        RollingFileAppender<ILoggingEvent> appender = new RollingFileAppender<>();
        appender.setContext(logs);
        appender.setFile(file.toString());

        appender.setRollingPolicy(new Numbering(file, olderFiles));

        SizeBasedTriggeringPolicy<ILoggingEvent> size = new SizeBasedTriggeringPolicy<>();
        size.setContext(logs);
        size.setMaxFileSize(new FileSize(fileBytes));
        size.setCheckIncrement(Duration.buildByMilliseconds(0));
        size.start();
        appender.setTriggeringPolicy(size);

        new LogLines(secrets).start(appender, logs);
        return appender;
    }
}
