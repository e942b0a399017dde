package org.polymine.plugin.explainchange;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.kernels.words.Members;
import org.polymine.kernels.words.Phrases;
import org.polymine.kernels.words.TypedText;
import org.polymine.kernels.words.Vocabulary;

/** Periods that are the values of a column, such as years, or "budget" and "actual". */
final class NamedPeriods {
    private static final List<List<String>> KNOWN_ORDERS = List.of(
            List.of("before", "after"),
            List.of("previous", "current"),
            List.of("prior", "current"),
            List.of("budget", "actual"),
            List.of("plan", "actual"));

    private NamedPeriods() {}

    static Periods of(
            Table table,
            Field field,
            Optional<String> typedBefore,
            Optional<String> typedAfter,
            Consumer<String> note) {
        Members members = Members.of(table, field.name());
        List<String> labels = members.labels();
        if (labels.size() < 2) {
            throw new RefusedException(
                    "'" + field.name() + "' has fewer than two values, so there are no periods to compare.");
        }
        Optional<String> before = typedBefore.map(typed -> find(field, labels, typed));
        Optional<String> after = typedAfter.map(typed -> find(field, labels, typed));
        if (before.isEmpty() || after.isEmpty()) {
            List<String> order = labels.size() == 2 && (before.isPresent() || after.isPresent())
                    ? before.equals(Optional.of(labels.get(0))) || after.equals(Optional.of(labels.get(1)))
                            ? labels
                            : List.of(labels.get(1), labels.get(0))
                    : inOrder(field, labels);
            int place = after.map(order::indexOf)
                    .orElse(before.map(label -> order.indexOf(label) + 1).orElse(order.size() - 1));
            if (place < 1 || place >= order.size()) {
                throw new RefusedException("'" + field.name()
                        + "' has no period on the other side of that one. Give both before and after.");
            }
            before = Optional.of(order.get(place - 1));
            after = Optional.of(order.get(place));
            if (order.size() > 2) {
                note.accept(after.get() + " is compared with " + before.get()
                        + ". The parameters before and after choose other periods.");
            }
        }
        int earlier = labels.indexOf(before.get());
        int later = labels.indexOf(after.get());
        if (earlier == later) {
            throw new RefusedException("Both periods are " + before.get() + ". Choose two that differ.");
        }
        return new Periods(
                before.get(),
                after.get(),
                row -> members.code(row) == earlier ? 0 : members.code(row) == later ? 1 : -1,
                row -> 0,
                null,
                List.of(),
                null);
    }

    private static String find(Field field, List<String> labels, String typed) {
        List<Integer> found = new Vocabulary(labels).find(typed);
        if (found.size() != 1) {
            throw new RefusedException("'" + typed + "' is not one of the periods of '" + field.name() + "', which are "
                    + Phrases.some(labels) + ".");
        }
        return labels.get(found.get(0));
    }

    /** Only where the names themselves say which is later: a guess would turn every rise into a fall. */
    private static List<String> inOrder(Field field, List<String> labels) {
        boolean oneShape = labels.stream()
                        .map(label -> label.replaceAll("[0-9]+", "0"))
                        .distinct()
                        .count()
                == 1;
        if (field.type().isQuantity()) {
            return labels;
        } else if (oneShape && labels.get(0).matches("[^0-9]*([0-9]{4}[^0-9]+)?[0-9]+[^0-9]*")) {
            return labels.stream()
                    .sorted(Comparator.comparing(NamedPeriods::padded))
                    .toList();
        }
        List<String> keys = labels.stream().map(TypedText::key).toList();
        return KNOWN_ORDERS.stream()
                .filter(order -> order.containsAll(keys) && keys.containsAll(order))
                .map(order ->
                        order.stream().map(key -> labels.get(keys.indexOf(key))).toList())
                .findFirst()
                .orElseThrow(() ->
                        new RefusedException("The order of the periods " + Phrases.some(labels) + " in '" + field.name()
                                + "' is not plain from their names. Choose two with -p before=VALUE -p after=VALUE."));
    }

    private static String padded(String label) {
        return Pattern.compile("[0-9]+")
                .matcher(label)
                .replaceAll(number -> "0".repeat(Math.max(0, 20 - number.group().length())) + number.group());
    }
}
