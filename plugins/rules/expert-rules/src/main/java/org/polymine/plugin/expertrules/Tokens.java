package org.polymine.plugin.expertrules;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.kernels.words.TypedText;

/**
 * One line of rules, and a place in it. Names and labels may hold spaces and signs without quotes, so they are read as
 * the longest run of tokens that the table knows.
 */
final class Tokens {
    private static final int LONGEST_NAME = 32;
    private static final Pattern LIST_MARK = Pattern.compile("\\s*(?:[-*\u2022]|(\\w*\\d)[.)])\\s");
    private static final Pattern TOKEN = Pattern.compile("\"((?:[^\"]++|\"\")*+)\"|'((?:[^']++|'')*+)'|`([^`]*)`"
            + "|<=|>=|<>|!=|==|=>|-+>|&&|\\|\\||[=<>&|(){}\\[\\],;:\u2264\u2265\u2260\u2192\u21D2\u2227\u2208]"
            + "|(?:(?!!=|->|-->)[^\\s=<>&|(){}\\[\\],;:\u2264\u2265\u2260\u2192\u21D2\u2227\u2208])++");
    private static final Map<String, String> SPELLINGS = Map.ofEntries(
            Map.entry("\u2264", "<="),
            Map.entry("\u2265", ">="),
            Map.entry("\u2260", "<>"),
            Map.entry("!=", "<>"),
            Map.entry("==", "="),
            Map.entry("\u2192", "then"),
            Map.entry("\u21D2", "then"),
            Map.entry("=>", "then"),
            Map.entry("->", "then"),
            Map.entry("-->", "then"),
            Map.entry("\u2227", "and"),
            Map.entry("&&", "and"),
            Map.entry("&", "and"),
            Map.entry("||", "or"),
            Map.entry("|", "or"),
            Map.entry("\u2208", "in"),
            Map.entry("{", "("),
            Map.entry("[", "("),
            Map.entry("}", ")"),
            Map.entry("]", ")"),
            Map.entry("when", "if"),
            Map.entry("else", "otherwise"));

    /**
     * One token.
     *
     * @param word its one spelling as a keyword or sign; empty if it is quoted
     * @param text without its quotes
     */
    private record Token(String word, String text, int start, int end) {}

    private final TypedText.Line line;
    private final List<Token> tokens = new ArrayList<>();
    private int place;

    /** Leaves out a comment, which begins with # or // where no value is due. */
    Tokens(TypedText.Line line) {
        this.line = line;
        Matcher match = TOKEN.matcher(line.text());
        while (match.find()) {
            String typed = match.group();
            String quoted = Stream.of(match.group(1), match.group(2), match.group(3))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
            if ((typed.startsWith("#") || typed.startsWith("//")) && !isValueDue()) {
                break;
            } else if (quoted != null) {
                String quote = typed.substring(0, 1);
                tokens.add(new Token("", quoted.replace(quote + quote, quote), match.start(), match.end()));
            } else if (typed.startsWith("\"")) {
                throw mistake("the quote before " + typed.substring(1) + " is never closed.");
            } else {
                String lower = typed.toLowerCase(Locale.ROOT);
                tokens.add(new Token(SPELLINGS.getOrDefault(lower, lower), typed, match.start(), match.end()));
            }
        }
    }

    private boolean isValueDue() {
        return !tokens.isEmpty()
                && Set.of("=", "<>", "(", ",", "is", "then")
                        .contains(tokens.get(tokens.size() - 1).word());
    }

    int lineNumber() {
        return line.number();
    }

    /** The line without its comment. */
    String code() {
        return tokens.isEmpty()
                ? ""
                : line.text().substring(0, tokens.get(tokens.size() - 1).end());
    }

    RefusedException mistake(String cause) {
        return mistake(line.number(), cause);
    }

    static RefusedException mistake(int lineNumber, String cause) {
        return new RefusedException("Line " + lineNumber + " of the rules: " + cause);
    }

    /** For a mistake in the order of words. */
    RefusedException expected(String what) {
        return mistake("expected " + what
                + (atEnd() ? ", but the line ends." : ", but found '" + text(place, tokens.size()) + "'."));
    }

    boolean atEnd() {
        return place == tokens.size();
    }

    int place() {
        return place;
    }

    void moveTo(int newPlace) {
        place = newPlace;
    }

    boolean at(Set<String> words) {
        return !atEnd() && words.contains(tokens.get(place).word());
    }

    /** Passes these keywords or signs, if all of them come next. */
    boolean take(String... words) {
        boolean next = place + words.length <= tokens.size()
                && IntStream.range(0, words.length)
                        .allMatch(index -> tokens.get(place + index).word().equals(words[index]));
        place += next ? words.length : 0;
        return next;
    }

    /** Passes and returns the text up to one of these words, or to the end. */
    String until(Set<String> stops) {
        int from = place;
        while (!atEnd() && !at(stops)) {
            place++;
        }
        return text(from, place);
    }

    /** Passes and returns the longest text that is known, and that the line's end or one of the stops follows. */
    Optional<String> known(Predicate<String> isKnown, Set<String> stops) {
        for (int end = Math.min(tokens.size(), place + LONGEST_NAME); end > place; end--) {
            String text = text(place, end);
            if ((end == tokens.size() || stops.contains(tokens.get(end).word())) && isKnown.test(text)) {
                place = end;
                return Optional.of(text);
            }
        }
        return Optional.empty();
    }

    /** Passes a list's bullet or number, such as "2." or "R2)", and returns the number or nothing. */
    String listMark() {
        Matcher mark = LIST_MARK.matcher(line.text());
        if (!mark.lookingAt()) {
            return "";
        }
        place = (int)
                tokens.stream().filter(token -> token.start() < mark.end()).count();
        return requireNonNullElse(mark.group(1), "");
    }

    /** Whether a comma comes next with a digit hard on each side of it. */
    boolean atCommaInNumber() {
        return at(Set.of(","))
                && line.text().substring(tokens.get(place).start() - 1).matches("\\d,\\d.*");
    }

    private String text(int from, int to) {
        if (to - from <= 1) {
            return from == to ? "" : tokens.get(from).text();
        }
        return line.text()
                .substring(tokens.get(from).start(), tokens.get(to - 1).end());
    }
}
