package org.polymine.metadata.internal;

import java.io.StringWriter;
import java.io.Writer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** Takes Derby's messages into the home's rotating log, in place of a derby.log that would only grow. */
public final class DerbyLog extends StringWriter {
    /** Derby finds it by name. */
    public static final Writer WRITER = new DerbyLog();

    private static final Logger LOG = LoggerFactory.getLogger(DerbyLog.class);

    private DerbyLog() {}

    /** Before Derby's first boot. */
    public static void install() {
        System.setProperty("derby.stream.error.field", DerbyLog.class.getName() + ".WRITER");
    }

    /** Derby flushes after each message. A failed statement's parameters may be secrets. */
    @Override
    public void flush() {
        String message;
        synchronized (lock) {
            message = DamagedPage.withoutDump(toString())
                    .replaceFirst("(?s)begin parameter #.*:end parameter", "")
                    .strip();
            getBuffer().setLength(0);
        }
        if (message.chars().anyMatch(Character::isLetter)) {
            LOG.atLevel(message.contains("ERROR ") ? Level.WARN : Level.DEBUG).log("{}", message);
        }
    }
}
