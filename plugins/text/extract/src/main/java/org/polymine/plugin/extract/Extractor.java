package org.polymine.plugin.extract;

import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.kernels.text.GuardedPattern;

/** Makes the column of one rule. */
final class Extractor {
    /** More different matches than this are codes, and no categories to learn from. */
    private static final int MAX_LABELS = 100;

    private static final Pattern NUMBER = Pattern.compile(
            "\\p{Sc}? ?([+-]?(?:[0-9]{1,3}(?:,[0-9]{3})++|[0-9]*+)(?:\\.[0-9]++)?) ?(?:\\p{Sc}|\\p{L}{3})?");

    private final Rule rule;
    private final BiFunction<String, Context, List<String>> finder;

    Extractor(Rule rule) {
        this.rule = rule;
        int most = rule.output() == Extract.Output.ALL || rule.output() == Extract.Output.COUNT ? Integer.MAX_VALUE : 1;
        if (rule.expression().isEmpty()) {
            Lexicon lexicon = new Lexicon(rule);
            finder = (text, context) -> lexicon.find(text, most);
        } else {
            GuardedPattern pattern =
                    new GuardedPattern(rule.expression(), rule.matchCase() ? 0 : Pattern.CASE_INSENSITIVE);
            finder = (text, context) -> pattern.find(text, most, true, context);
        }
    }

    List<List<String>> matches(List<String> texts, Context context) {
        return texts.stream()
                .map(text -> {
                    context.checkCancelled();
                    return finder.apply(text, context);
                })
                .toList();
    }

    /**
     * The entries of a dictionary are known beforehand, and make categories. What a pattern matches is not, and a category
     * would lose each new match; so that is text, which a learner takes as categories if the matches repeat.
     */
    Field field(String name, List<List<String>> matches, List<String> notes) {
        return switch (rule.output()) {
            case COUNT -> Field.of(name, FieldType.WHOLE);
            case NUMBER -> Field.of(name, FieldType.NUMERIC);
            case ALL -> Field.of(name, FieldType.TEXT).withRole(Role.IGNORE);
            case FIRST -> {
                if (rule.expression().isEmpty()) {
                    yield Field.nominal(
                            name,
                            rule.entries().stream()
                                    .map(spellings -> spellings.get(0))
                                    .distinct()
                                    .sorted()
                                    .toList());
                }
                List<String> all = matches.stream().flatMap(List::stream).toList();
                long different = all.stream().distinct().count();
                boolean codes = different > MAX_LABELS || 2 * different > all.size();
                if (codes && different > 0) {
                    notes.add(
                            "'" + name
                                    + "' has too many different values to learn from, and has the role ignore. With output=count it is an input.");
                }
                yield Field.of(name, FieldType.TEXT).withRole(codes ? Role.IGNORE : Role.INPUT);
            }
        };
    }

    Column column(Field field, List<List<String>> matches) {
        if (field.type() == FieldType.WHOLE) {
            return new Column.Whole(matches.stream().mapToLong(List::size).toArray());
        } else if (field.type() == FieldType.NUMERIC) {
            return new Column.Numeric(matches.stream()
                    .mapToDouble(found -> found.isEmpty() ? Double.NaN : number(found.get(0)))
                    .toArray());
        } else if (field.type() == FieldType.NOMINAL) {
            return new Column.Nominal(matches.stream()
                    .mapToInt(found -> found.isEmpty()
                            ? Column.Nominal.MISSING
                            : Collections.binarySearch(field.labels(), found.get(0)))
                    .toArray());
        }
        @Nullable String[] cells = new String[matches.size()];
        for (int row = 0; row < cells.length; row++) {
            cells[row] = matches.get(row).isEmpty() ? null : String.join(" | ", matches.get(row));
        }
        return new Column.Text(cells);
    }

    private double number(String match) {
        Matcher number = NUMBER.matcher(match.strip());
        double value = number.matches() && number.group(1).chars().anyMatch(Character::isDigit)
                ? Double.parseDouble(number.group(1).replace(",", ""))
                : Double.NaN;
        if (!Double.isFinite(value)) {
            throw new RefusedException("'" + rule.name() + "' matched '" + match
                    + "', which is no number such as 1,250.5. Narrow the pattern, or keep the match as text with "
                    + rule.name() + ":first.");
        }
        return value;
    }
}
