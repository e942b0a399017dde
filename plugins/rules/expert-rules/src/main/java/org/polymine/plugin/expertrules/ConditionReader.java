package org.polymine.plugin.expertrules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.polymine.api.Field;
import org.polymine.api.RuleSet.IsMissing;
import org.polymine.api.RuleSet.Operator;
import org.polymine.kernels.words.Phrases;

/** Reads the conditions of one rule, up to its "then". */
final class ConditionReader {
    /** What may follow a column's name. */
    static final Set<String> TESTS = Set.of("=", "<>", "<", "<=", ">", ">=", "is", "in", "not", "between", "equals");

    private static final Set<String> AFTER_VALUE = Set.of("and", "or", "then", ")", ",");
    private static final Set<String> AFTER_MEMBER = Set.of(",", ";", ")", "or", "then");
    private static final Set<String> GAPS = Set.of("missing", "null");

    /** A comma between digits, where three follow it or where the set has other separators too. */
    private static final Pattern UNCLEAR_COMMA = Pattern.compile("\\d,\\d{3}(?![\\d-])|^(?=.*\\d,\\d)(?=.*(;|,\\s))");

    private final Tokens line;
    private final Names names;

    ConditionReader(Tokens line, Names names) {
        this.line = line;
        this.names = names;
    }

    List<Requirement> all() {
        List<Requirement> requirements = new ArrayList<>();
        int depth = 0;
        do {
            while (!atColumn() && line.take("(")) {
                depth++;
            }
            requirements.addAll(one());
            while (depth > 0 && line.take(")")) {
                depth--;
            }
        } while (takeJoint());
        if (line.take("or")) {
            throw line.mistake("a rule cannot hold 'or'. Write two rules, or a set such as colour in (red, blue).");
        } else if (depth > 0) {
            throw line.expected("a closing bracket");
        } else if (!line.take("then")) {
            throw line.expected("'and', or 'then' and a class");
        }
        return requirements;
    }

    private boolean takeJoint() {
        boolean comma = line.take(",");
        return line.take("and") || (comma && !line.at(Set.of("then")));
    }

    boolean atColumn() {
        int start = line.place();
        boolean found = line.known(names::isColumn, TESTS).isPresent();
        line.moveTo(start);
        return found;
    }

    private List<Requirement> one() {
        if (!atColumn() && line.take("not")) {
            throw line.mistake(
                    "'not' cannot stand before a condition. Write <>, 'not in' or 'is not' after the column.");
        }
        Set<String> stops =
                Stream.concat(TESTS.stream(), Stream.of("and", "then")).collect(Collectors.toSet());
        String column = line.known(names::isColumn, TESTS).orElseGet(() -> line.until(stops));
        if (column.isEmpty()) {
            throw line.expected("a condition, such as colour = red");
        } else if (!line.at(TESTS)) {
            throw line.expected("a test such as =, <>, <, >=, in or is missing after '" + column + "'");
        }
        Names.Input input = names.input(column, line);
        for (Operator order : List.of(Operator.LESS, Operator.AT_MOST, Operator.AT_LEAST, Operator.MORE)) {
            if (line.take(order.symbol())) {
                return List.of(amount(input, AFTER_VALUE).compared(order));
            }
        }
        boolean is = line.take("is");
        boolean negated = line.take("<>") || (!atLabel(input) && line.take("not"));
        if (is
                && line.known(text -> GAPS.contains(text.toLowerCase(Locale.ROOT)), AFTER_VALUE)
                        .isPresent()) {
            return List.of(
                    !negated
                            ? Requirement.all(new IsMissing(input.position()))
                            : input.field().type().isQuantity()
                                    ? Amount.known(input)
                                    : Requirement.labels(input, Set.of(), true));
        } else if (!atLabel(input) && (line.take("in") || line.take("one", "of"))) {
            return set(input, negated);
        } else if (!atLabel(input) && line.take("between")) {
            return List.of(between(input, negated));
        }
        if (!atLabel(input) && !line.take("=")) {
            line.take("equals");
        }
        return List.of(
                input.field().type().isQuantity()
                        ? amount(input, AFTER_VALUE).compared(negated ? Operator.UNEQUAL : Operator.EQUAL)
                        : Requirement.labels(input, Set.of(label(input, AFTER_VALUE)), negated));
    }

    /** A label such as "not known" or "in stock" is no keyword. */
    private boolean atLabel(Names.Input input) {
        int start = line.place();
        boolean found = knownLabel(input, AFTER_VALUE).isPresent();
        line.moveTo(start);
        return found;
    }

    private Optional<String> knownLabel(Names.Input input, Set<String> stops) {
        return line.known(text -> !input.vocabulary().find(text).isEmpty(), stops);
    }

    private Requirement between(Names.Input input, boolean negated) {
        Amount first = amount(input, AFTER_VALUE);
        if (!line.take("and")) {
            throw line.expected("'and' and the upper end");
        }
        Amount last = amount(input, AFTER_VALUE);
        if (last.end() < first.value()) {
            throw line.mistake("'between' needs the lower end first.");
        }
        return first.through(last, negated);
    }

    private List<Requirement> set(Names.Input input, boolean negated) {
        if (!line.take("(")) {
            throw line.expected("values in brackets, such as (red, blue)");
        }
        Set<Integer> labels = new HashSet<>();
        Set<Amount> amounts = new LinkedHashSet<>();
        int start = line.place();
        if (input.field().type().isQuantity()
                && UNCLEAR_COMMA.matcher(line.until(Set.of(")", "then"))).find()) {
            throw line.mistake("a comma in the set could mark decimals or thousands. Write it as in (1250.5, 2000).");
        }
        line.moveTo(start);
        do {
            if (input.field().type().isQuantity()) {
                amounts.add(Amount.read(value(input, AFTER_MEMBER), input, line));
            } else {
                labels.add(label(input, AFTER_MEMBER));
            }
        } while (line.take(",") || line.take(";") || line.take("or"));
        if (!line.take(")")) {
            throw line.expected("a closing bracket");
        } else if (amounts.isEmpty()) {
            return List.of(Requirement.labels(input, labels, negated));
        }
        List<Requirement> each = amounts.stream()
                .map(amount -> amount.compared(negated ? Operator.UNEQUAL : Operator.EQUAL))
                .toList();
        return negated ? each : List.of(Requirement.either(each));
    }

    private int label(Names.Input input, Set<String> stops) {
        return names.label(input, knownLabel(input, stops).orElseGet(() -> value(input, stops)), line);
    }

    private Amount amount(Names.Input input, Set<String> stops) {
        Field field = input.field();
        if (!field.type().isQuantity()) {
            throw line.mistake(
                    "'" + field.name() + "' holds labels, which have no order. Test it with =, <> or in; it has "
                            + Phrases.some(field.labels()) + ".");
        }
        String typed = value(input, stops);
        if (line.atCommaInNumber()) {
            throw line.mistake(
                    "the comma after " + typed + " could mark decimals or thousands. Write the number as in 1250.5.");
        }
        return Amount.read(typed, input, line);
    }

    private String value(Names.Input input, Set<String> stops) {
        String typed = line.until(stops);
        if (typed.isEmpty()) {
            throw line.expected("a value of '" + input.field().name() + "'");
        } else if (typed.equals("?") || GAPS.contains(typed.toLowerCase(Locale.ROOT))) {
            throw line.mistake("to test for a gap, write " + input.field().name() + " is missing.");
        }
        return typed;
    }
}
