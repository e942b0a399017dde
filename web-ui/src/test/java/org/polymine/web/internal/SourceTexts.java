package org.polymine.web.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;

/** Finds the texts that the console's classes, scripts and sign-in pages ask the bundles for. */
final class SourceTexts {
    private static final Pattern CALL = Pattern.compile(
            "(?:(?<![\\w.])|Words\\.)(?:tr|key|plural|noun)\\(|Formats\\.count\\(|new (?:PagedTable|Listing)<[\\w.]*>\\(");

    private final Set<String> keys = new TreeSet<>();

    static Set<String> keys() throws IOException {
        SourceTexts texts = new SourceTexts();
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                texts.read(file.getFileName().toString(), Files.readString(file));
            }
        }
        return texts.keys;
    }

    private void read(String name, String source) {
        if (name.equals("Terms.java")) {
            keys.addAll(List.of((source.split("\"\"\"", -1)[1].strip() + " ").split(",\\s+")));
        } else if (name.endsWith(".java") || name.endsWith(".js")) {
            char quote = name.endsWith(".js") ? '\'' : '"';
            readCalls(source, Pattern.compile(quote + "(?:\\\\.|[^" + quote + "\\\\\\n])*+" + quote));
        } else if (name.equals("door.html")) {
            Jsoup.parse(source).select("section *:not(code)").textNodes().stream()
                    .map(text -> text.text().strip())
                    .filter(text -> text.chars().anyMatch(Character::isLetter))
                    .forEach(keys::add);
        }
    }

    private void readCalls(String source, Pattern literal) {
        for (Matcher call = CALL.matcher(source); call.find(); ) {
            String name = call.group().replaceAll("Words\\.|[<(].*", "");
            int place = name.equals("plural") ? 2 : name.equals("Formats.count") ? 1 : 0;
            arguments(source, call.end(), literal).stream()
                    .skip(place)
                    .findFirst()
                    .flatMap(argument -> constant(argument, literal))
                    .ifPresent(text -> keys.addAll(
                            switch (name) {
                                case "tr", "key", "plural" -> List.of(text);
                                case "Formats.count" -> List.of("{0} " + text + "s");
                                default -> List.of("{0} " + text + "s", text + "s");
                            }));
        }
    }

    private static List<String> arguments(String source, int from, Pattern literal) {
        List<String> arguments = new ArrayList<>();
        Matcher token =
                Pattern.compile(literal + "|'.'|[(){}\\[\\],]").matcher(source).region(from, source.length());
        int start = from;
        for (int depth = 0; depth >= 0 && token.find(); ) {
            depth += "([{".contains(token.group()) ? 1 : ")]}".contains(token.group()) ? -1 : 0;
            if (depth < 0 || (depth == 0 && token.group().equals(","))) {
                arguments.add(source.substring(start, token.start()).strip());
                start = token.end();
            }
        }
        return arguments;
    }

    /** Empty unless the argument is a literal, or several that are joined. */
    private static Optional<String> constant(String argument, Pattern literal) {
        return Optional.of(argument)
                .filter(any -> any.matches(literal + "(\\s*\\+\\s*" + literal + ")*"))
                .map(any -> literal.matcher(any)
                        .results()
                        .map(part -> part.group()
                                .substring(1, part.group().length() - 1)
                                .translateEscapes())
                        .collect(joining()));
    }
}
