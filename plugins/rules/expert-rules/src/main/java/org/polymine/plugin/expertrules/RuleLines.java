package org.polymine.plugin.expertrules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.polymine.kernels.words.TypedText;

/** Splits the typed text into one line for each rule. */
final class RuleLines {
    private static final Set<String> CONTINUING = Set.of("and", "or", "then");
    private static final Pattern OPEN_ENDED = Pattern.compile("(?i).*(\\b(if|and|then)|=>|->|&)");
    private static final Set<String> CLASS_HEADERS = Set.of("class", "prediction");

    private RuleLines() {}

    static List<Tokens> of(String text) {
        List<TypedText.Line> lines = TypedText.lines(text);
        List<Tokens> rules = new ArrayList<>();
        for (TypedText.Line line : fromTable(lines).orElse(lines)) {
            Tokens tokens = new Tokens(line);
            if (tokens.atEnd()) {
                continue;
            }
            Tokens last = rules.isEmpty() ? null : rules.get(rules.size() - 1);
            if (last != null
                    && (tokens.at(CONTINUING) || OPEN_ENDED.matcher(last.code()).matches())
                    && !hasClass(last)) {
                rules.set(
                        rules.size() - 1,
                        new Tokens(new TypedText.Line(last.lineNumber(), last.code() + " " + tokens.code())));
            } else {
                rules.add(tokens);
            }
        }
        return rules;
    }

    private static boolean hasClass(Tokens rule) {
        rule.until(Set.of("then"));
        boolean complete = rule.take("then") && !rule.atEnd();
        rule.moveTo(0);
        return complete;
    }

    /** Rules kept in a spreadsheet, under the headers rule, conditions and class, or as a result's rules are exported. */
    private static Optional<List<TypedText.Line>> fromTable(List<TypedText.Line> lines) {
        for (int first = 0; first < lines.size(); first++) {
            char separator = TypedText.separator(lines.get(first).text());
            List<String> header = TypedText.cells(lines.get(first).text(), separator).stream()
                    .map(TypedText::key)
                    .toList();
            int conditions = header.indexOf("conditions");
            int label = CLASS_HEADERS.stream().mapToInt(header::indexOf).max().orElseThrow();
            if (conditions >= 0
                    && label >= 0
                    && lines.stream()
                            .limit(first)
                            .noneMatch(title -> title.text().matches("[^#]*[=<>].*"))) {
                return Optional.of(lines.stream()
                        .skip(first + 1L)
                        .map(line -> sentence(line, TypedText.cells(line.text(), separator), header, conditions, label))
                        .toList());
            }
        }
        return Optional.empty();
    }

    private static TypedText.Line sentence(
            TypedText.Line line, List<String> cells, List<String> header, int conditions, int label) {
        IntFunction<String> cell = index -> index >= 0 && index < cells.size() ? cells.get(index) : "";
        String name = cell.apply(header.indexOf("rule"));
        if (line.text().strip().startsWith("#")) {
            return line;
        } else if (cell.apply(label).isEmpty()
                || cells.stream().skip(header.size()).anyMatch(extra -> !extra.isEmpty())) {
            throw Tokens.mistake(
                    line.number(),
                    "it needs a class, and no more cells than the header. Put conditions in quotes if they hold the separator.");
        }
        String rule =
                name.equalsIgnoreCase("otherwise") || cell.apply(conditions).equalsIgnoreCase("otherwise")
                        ? "otherwise "
                        : (name.isEmpty() ? "" : quoted(name) + ": ") + "if " + cell.apply(conditions) + " then ";
        return new TypedText.Line(line.number(), rule + quoted(cell.apply(label)));
    }

    private static String quoted(String text) {
        return '"' + text.replace("\"", "\"\"") + '"';
    }
}
