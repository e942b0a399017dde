package org.polymine.launcher.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.LayoutBase;
import ch.qos.logback.core.OutputStreamAppender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * An entry's text. Only its first line begins at the margin, so that users' text cannot forge another. Polymine logs no
 * secret itself, but a library's message may quote an address or a header, and so whatever looks like one is masked.
 */
final class LogLines extends LayoutBase<ILoggingEvent> {
    private static final String MASK = "***";
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSSXXX", Locale.ROOT)
            .withZone(ZoneId.systemDefault());

    /** Each keeps its first group. */
    private static final List<Pattern> SECRETS = List.of(
            Pattern.compile("(://)[^/\\s]{1,999}(?=@)"),
            Pattern.compile("(?i)(jdbc:oracle:\\w+:[^/\\s]{1,99}/)\\S{1,999}(?=@)"),
            // A webhook's path is its password.
            Pattern.compile("(?i)(https?://[^/?\\s]{1,999}[/?])\\S+"),
            Pattern.compile(
                    "(?i)((?:password|passwd|pwd|secret|token|jsessionid|[?&]code|[?&]key)\"?(?:=|(?<=\"):\\h?))(?:\"[^\"]*\"|\\{[^}]*}|[^\\s&;]+)"),
            Pattern.compile("(?i)(\\bBearer |Authorization: \\w{1,20} |Cookie: )\\S+"),
            Pattern.compile("(\\bpm_)\\p{XDigit}{16,}"));

    private static final Pattern BREAK = Pattern.compile("\\R\\t?");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n\\t]]");

    private final List<String> known;

    /** These are masked wherever they stand. */
    LogLines(List<String> known) {
        this.known = known;
    }

    void start(OutputStreamAppender<ILoggingEvent> appender, LoggerContext logs) {
        LayoutWrappingEncoder<ILoggingEvent> encoder = new LayoutWrappingEncoder<>();
        encoder.setLayout(this);
        encoder.setCharset(UTF_8);
        appender.setContext(logs);
        appender.setEncoder(encoder);
        appender.start();
    }

    @Override
    public String doLayout(ILoggingEvent event) {
        String source = event.getLoggerName();
        String text = masked(source.substring(source.lastIndexOf('.') + 1) + " - " + event.getFormattedMessage() + "\n"
                + ThrowableProxyUtil.asString(event.getThrowableProxy()));
        String indented = BREAK.matcher(text.stripTrailing()).replaceAll("\n\t");
        return TIME.format(event.getInstant()) + " " + event.getLevel() + " "
                + CONTROL.matcher(indented).replaceAll("?") + System.lineSeparator();
    }

    private String masked(String text) {
        String safe = text;
        for (String secret : known) {
            safe = safe.replace(secret, MASK);
        }
        for (Pattern secret : SECRETS) {
            safe = secret.matcher(safe).replaceAll("$1" + MASK);
        }
        return safe;
    }
}
