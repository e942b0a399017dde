package org.polymine.kernels.words;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the text of a parameter, as it comes from a keyboard, a word processor or a spreadsheet. */
public final class TypedText {
    private static final Pattern UNSEEN = Pattern.compile("[\\uFEFF\\u200B]");
    private static final Pattern ODD_SPACE = Pattern.compile("[\\p{Zs}&&[^ ]]");
    private static final Pattern DOUBLE_QUOTE = Pattern.compile("[\\u201C-\\u201F\\u00AB\\u00BB]");
    private static final Pattern SINGLE_QUOTE = Pattern.compile("[\\u2018-\\u201B]");
    private static final Pattern SEPARATOR_HINT = Pattern.compile("(?i)\"?sep=.\"?");
    private static final Pattern ONLY_SEPARATORS = Pattern.compile("[\\s,;|]*");

    private TypedText() {}

    /** A line that holds something, and where it stood, counting from 1. */
    public record Line(int number, String text) {}

    /** With straight quotes, ordinary spaces and composed accents. */
    public static String plain(String text) {
        String seen =
                UNSEEN.matcher(Normalizer.normalize(text, Normalizer.Form.NFC)).replaceAll("");
        String spaced = ODD_SPACE.matcher(seen).replaceAll(" ");
        return SINGLE_QUOTE
                .matcher(DOUBLE_QUOTE.matcher(spaced).replaceAll("\""))
                .replaceAll("'");
    }

    /** What spellings of a name share when they differ only in letter case, quotes, or spaces and underscores. */
    public static String key(String name) {
        return plain(name).toLowerCase(Locale.ROOT).replaceAll("[\\s_]+", " ").strip();
    }

    /** The {@linkplain #plain plain} lines, without empty rows and a spreadsheet's {@code sep=} line. */
    public static List<Line> lines(String text) {
        List<String> all = plain(text).lines().toList();
        return IntStream.range(0, all.size())
                .mapToObj(index -> new Line(index + 1, all.get(index)))
                .filter(line -> !ONLY_SEPARATORS.matcher(line.text()).matches()
                        && !SEPARATOR_HINT.matcher(line.text().strip()).matches())
                .toList();
    }

    /** The tab, semicolon, bar or comma that splits a line into most cells. */
    public static char separator(String line) {
        return Stream.of(',', ';', '\t', '|')
                .max(Comparator.comparingInt(separator -> cells(line, separator).size()))
                .orElseThrow();
    }

    /** The cells of a line, without the spaces and quotes round them. */
    public static List<String> cells(String line, char separator) {
        String between = Pattern.quote(String.valueOf(separator));
        Matcher cell = Pattern.compile(
                        " *+(?:\"((?:[^\"]++|\"\")*+)\" *|'([^']*+)' *|(.*?))(" + between + "|\\z)", Pattern.DOTALL)
                .matcher(line);
        List<String> cells = new ArrayList<>();
        for (boolean more = true; more && cell.find(); more = !cell.group(4).isEmpty()) {
            String text = cell.group(1) != null
                    ? cell.group(1).replace("\"\"", "\"")
                    : requireNonNullElse(cell.group(2), cell.group(3));
            cells.add(text.strip());
        }
        return cells;
    }
}
