package org.polymine.plugin.extract;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.kernels.words.Phrases;
import org.polymine.kernels.words.TypedText;

/** Reads the patterns and dictionaries that a user typed. */
final class Rules {
    private static final int MAX_RULES = 1000;
    private static final Pattern NAMED = Pattern.compile(
            "(?is)\\s*([\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_ .-]{0,99}?)\\s*(?::\\s*(first|all|count|number)\\s*)?(?:=(.*))?");
    private static final String AMOUNT = "[0-9]{1,15}(?:[.,][0-9]{1,15}){0,5}";

    /** All their repeats are bounded, so that they take linear time. */
    private static final List<Map.Entry<String, String>> BUILT_IN = List.of(
            Map.entry("email", "(?<![\\w.+-])[\\w.+-]{1,64}+@[\\w-]{1,63}+(?:\\.[\\w-]{1,63}+){1,8}"),
            Map.entry("url", "\\b(?:https?://|www\\.)[^\\s<>\"]{0,2000}[\\w/]"),
            Map.entry(
                    "phone",
                    "(?<![0-9.,/-])(?![0-9]{4}-[0-9]{2}-[0-9]{2}\\b)\\+?\\(?[0-9](?:\\)?[ -]?\\(?[0-9]){8,14}(?![0-9])"),
            Map.entry(
                    "money",
                    "\\p{Sc} ?" + AMOUNT + "|(?<![0-9.,])" + AMOUNT + " ?(?:\\p{Sc}(?! ?[0-9])|(?:USD|EUR|GBP)\\b)"),
            Map.entry(
                    "date",
                    "(?<![0-9])(?:[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}[./][0-9]{1,2}[./](?:[0-9]{4}|[0-9]{2}))(?![0-9])"),
            Map.entry("number", "(?<![0-9.,])(?:(?<!\\w)-)?" + AMOUNT + "(?![0-9])"));

    private Rules() {}

    static List<Rule> read(Extract.Params params) {
        List<Rule> rules = new ArrayList<>();
        // Quotes and odd spaces mean something in an expression, so its lines are taken as they are.
        String patterns = Normalizer.normalize(requireNonNullElse(params.patterns(), ""), Normalizer.Form.NFC)
                .replace("\uFEFF", "");
        patterns.lines().filter(line -> !line.isBlank()).forEach(line -> rules.addAll(patterns(line, params)));
        Map<String, Rule> lists = new LinkedHashMap<>();
        for (TypedText.Line line : TypedText.lines(requireNonNullElse(params.dictionary(), ""))) {
            Rule rule = dictionary(line, params);
            lists.merge(
                    TypedText.key(rule.name()) + ":" + rule.output(),
                    rule,
                    (old, more) -> new Rule(
                            old.name(),
                            old.output(),
                            "",
                            false,
                            Stream.concat(old.entries().stream(), more.entries().stream())
                                    .toList()));
        }
        rules.addAll(lists.values());
        if (rules.size() > MAX_RULES) {
            throw new RefusedException("The patterns and dictionary make " + Phrases.count(rules.size(), "column")
                    + ", and the limit is 1,000.");
        }
        return rules.isEmpty()
                ? BUILT_IN.stream()
                        .flatMap(known -> patterns(known.getKey(), params).stream())
                        .toList()
                : rules;
    }

    /** A line holds one expression, with a name or without; or the names of any built-in ones. */
    private static List<Rule> patterns(String line, Extract.Params params) {
        Matcher named = NAMED.matcher(line);
        if (named.matches() && named.group(3) != null) {
            if (named.group(3).isBlank()) {
                throw new RefusedException(
                        "The pattern '" + named.group(1) + "' has no expression after its equals sign.");
            }
            return List.of(new Rule(
                    named.group(1), output(named, params), named.group(3).strip(), params.matchCase(), List.of()));
        }
        List<Optional<Rule>> known = Pattern.compile("[,;]")
                .splitAsStream(line.strip())
                .map(name -> builtIn(name, params))
                .toList();
        return !known.isEmpty() && known.stream().allMatch(Optional::isPresent)
                ? known.stream().map(Optional::orElseThrow).toList()
                : List.of(new Rule("match", params.output(), line.strip(), params.matchCase(), List.of()));
    }

    private static Optional<Rule> builtIn(String name, Extract.Params params) {
        Matcher named = NAMED.matcher(name);
        return BUILT_IN.stream()
                .filter(known -> named.matches() && known.getKey().equalsIgnoreCase(named.group(1)))
                .map(known -> new Rule(known.getKey(), output(named, params), known.getValue(), false, List.of()))
                .findFirst();
    }

    private static Rule dictionary(TypedText.Line line, Extract.Params params) {
        Matcher named = NAMED.matcher(line.text());
        boolean hasName = named.matches() && named.group(3) != null;
        if (!hasName && line.text().contains("=")) {
            throw new RefusedException(
                    "Line " + line.number()
                            + " of the dictionary needs a name of letters and digits before its equals sign, as in colour = red, green.");
        }
        String listed = hasName ? named.group(3) : line.text();
        List<List<String>> entries = TypedText.cells(listed.replaceAll("[;\\t\\uFF0C\\u3001]", ","), ',').stream()
                .map(entry -> Pattern.compile("\\|")
                        .splitAsStream(entry)
                        .map(String::strip)
                        .filter(spelling -> !spelling.isEmpty())
                        .toList())
                .filter(spellings -> !spellings.isEmpty())
                .toList();
        if (entries.isEmpty()) {
            throw new RefusedException(
                    "Line " + line.number() + " of the dictionary has no entries. Write it as in colour = red, green.");
        }
        return new Rule(
                hasName ? named.group(1) : "entry",
                hasName ? output(named, params) : params.output(),
                "",
                false,
                entries);
    }

    private static Extract.Output output(Matcher named, Extract.Params params) {
        return named.group(2) == null
                ? params.output()
                : Extract.Output.valueOf(named.group(2).toUpperCase(Locale.ROOT));
    }
}
