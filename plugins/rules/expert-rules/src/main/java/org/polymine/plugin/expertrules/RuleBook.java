package org.polymine.plugin.expertrules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Context;
import org.polymine.api.RefusedException;
import org.polymine.api.RuleSet.Condition;
import org.polymine.kernels.rules.Draft;
import org.polymine.kernels.words.Phrases;
import org.polymine.kernels.words.TypedText;

/** The typed rules, read against a table. */
final class RuleBook {
    private static final int MAX_RULES = 10_000;
    private static final Set<String> END = Set.of();
    private static final Set<String> AFTER_NAME = Stream.concat(
                    ConditionReader.TESTS.stream().filter(test -> !test.matches("[a-z]+")),
                    Stream.of(":", "if", "otherwise", "then"))
            .collect(Collectors.toUnmodifiableSet());

    private final Names names;
    private final Map<String, Typed> rules = new LinkedHashMap<>();
    private @Nullable Typed otherwise;

    private record Typed(Tokens line, String name, List<Requirement> requirements, int label) {}

    RuleBook(List<Tokens> lines, Names names, Context context) {
        this.names = names;
        if (lines.size() > MAX_RULES) {
            throw tooMany(lines.get(MAX_RULES));
        }
        for (Tokens line : lines) {
            context.checkCancelled();
            read(line);
        }
    }

    private void read(Tokens line) {
        ConditionReader conditions = new ConditionReader(line, names);
        String name = conditions.atColumn() ? "" : name(line);
        if (!conditions.atColumn()
                && !line.take("otherwise", "if")
                && (line.take("otherwise") || line.take("default"))) {
            Stream.of(":", ",", "then", "=").forEach(line::take);
            if (otherwise != null) {
                throw line.mistake("line " + otherwise.line().lineNumber() + " says already what holds otherwise.");
            }
            otherwise = new Typed(line, name, List.of(), label(line));
            return;
        }
        if (!conditions.atColumn()) {
            line.take("if");
        }
        Typed rule =
                new Typed(line, name.isEmpty() ? "line " + line.lineNumber() : name, conditions.all(), label(line));
        Typed namesake = rules.putIfAbsent(TypedText.key(rule.name()), rule);
        if (namesake != null) {
            throw line.mistake(
                    "the rule on line " + namesake.line().lineNumber() + " is called '" + rule.name() + "' too.");
        }
    }

    /** Passes what stands before a colon or before "if". Failing that, a list's number is the name. */
    private static String name(Tokens line) {
        String number = line.listMark();
        int start = line.place();
        String text = line.until(AFTER_NAME);
        boolean named = line.take(":") || line.at(Set.of("if", "otherwise"));
        if (!named || text.equalsIgnoreCase("default")) {
            line.moveTo(start);
            return number;
        }
        return text.isEmpty() ? number : text;
    }

    /** The rest of the line: a class, perhaps after "target =" and before a full stop. */
    private int label(Tokens line) {
        int start = line.place();
        Optional<String> plain = line.known(names::isClass, END);
        if (plain.isPresent()) {
            return names.classOf(plain.get(), line);
        }
        Set<String> equals = Set.of("=", "is", ":");
        line.take("(");
        if (line.known(text -> names.isTarget(text) || text.equalsIgnoreCase("class"), equals)
                        .isPresent()
                && line.at(equals)) {
            line.moveTo(line.place() + 1);
        } else {
            line.moveTo(start);
        }
        Optional<String> known = line.known(names::isClass, Set.of(".", ";", ",", ")", "otherwise"));
        String rest = line.until(END);
        if (known.isPresent() && !rest.matches("[.;,) ]*")) {
            throw line.mistake(
                    "'" + rest + "' follows the class. Put each rule, and 'otherwise', on a line of its own.");
        } else if (known.isEmpty() && rest.isEmpty()) {
            throw line.expected("a class");
        }
        return names.classOf(known.orElse(rest.replaceFirst("(?<=.)\\.$", "")), line);
    }

    OptionalInt otherwise() {
        return otherwise == null ? OptionalInt.empty() : OptionalInt.of(otherwise.label());
    }

    /** A rule with a set of numbers becomes several of one name, of which at most one fires for any row. */
    List<Draft> drafts() {
        List<Draft> drafts = new ArrayList<>();
        for (Typed rule : rules.values()) {
            List<List<Condition>> variants = List.of(List.of());
            for (Requirement requirement : rule.requirements()) {
                List<List<Condition>> choices = requirement.alternatives();
                if (drafts.size() + (long) variants.size() * choices.size() > MAX_RULES) {
                    throw tooMany(rule.line());
                }
                variants = variants.stream()
                        .flatMap(variant -> choices.stream()
                                .map(choice -> Stream.concat(variant.stream(), choice.stream())
                                        .toList()))
                        .toList();
            }
            variants.forEach(conditions -> drafts.add(new Draft(rule.name(), conditions, rule.label())));
        }
        return drafts;
    }

    private static RefusedException tooMany(Tokens line) {
        return line.mistake("the limit is " + Phrases.count(MAX_RULES, "rule")
                + ", where each number in a set makes a rule of its own.");
    }
}
