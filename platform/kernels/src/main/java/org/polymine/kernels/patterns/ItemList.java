package org.polymine.kernels.patterns;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.polymine.api.RefusedException;
import org.polymine.kernels.words.Phrases;
import org.polymine.kernels.words.TypedText;
import org.polymine.kernels.words.Vocabulary;

/** Finds the items that a parameter names in one line of CSV. */
final class ItemList {
    private static final int SUGGESTIONS = 5;

    private final List<String> labels;
    private final Vocabulary vocabulary;

    ItemList(List<String> labels) {
        this.labels = labels;
        vocabulary = new Vocabulary(labels);
    }

    /** The codes of the items; refuses a name that matches none. */
    List<Integer> read(String parameter, String line) {
        List<Integer> codes = new ArrayList<>();
        for (String name : TypedText.cells(line.strip(), ',')) {
            List<Integer> found = name.isEmpty() ? List.of() : match(name);
            if (found.isEmpty() && !name.isEmpty()) {
                // A shell takes off the quotes round a lone name that has a comma.
                List<Integer> whole = match(line.strip());
                if (whole.isEmpty()) {
                    throw unknown(parameter, name);
                }
                return whole;
            }
            codes.addAll(found);
        }
        return codes;
    }

    private List<Integer> match(String name) {
        List<Integer> named = vocabulary.find(name);
        if (!named.isEmpty() || !name.endsWith("*")) {
            return named;
        }
        String prefix = name.substring(0, name.length() - 1);
        List<Integer> exact = where(label -> label.startsWith(prefix));
        return exact.isEmpty() ? where(label -> label.regionMatches(true, 0, prefix, 0, prefix.length())) : exact;
    }

    private List<Integer> where(Predicate<String> test) {
        return IntStream.range(0, labels.size())
                .filter(code -> test.test(labels.get(code)))
                .boxed()
                .toList();
    }

    private RefusedException unknown(String parameter, String name) {
        Set<String> typed = letterPairs(name);
        double[] likeness = labels.stream()
                .mapToDouble(label -> likeness(typed, letterPairs(label)))
                .toArray();
        List<String> near = IntStream.range(0, labels.size())
                .filter(code -> likeness[code] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(code -> -likeness[code]))
                .limit(SUGGESTIONS)
                .map(labels::get)
                .toList();
        return new RefusedException("The parameter " + parameter + " names '" + name + "', which matches no item. "
                + (near.isEmpty() ? "The items are " + Phrases.some(labels) : "The nearest are " + Phrases.some(near))
                + ". Put commas between items, and double quotes round one that has a comma.");
    }

    /** Dice's coefficient, or zero where less than half of what was typed is there. */
    private static double likeness(Set<String> typed, Set<String> label) {
        long shared = typed.stream().filter(label::contains).count();
        return 2 * shared < typed.size() ? 0 : 2.0 * shared / (typed.size() + label.size());
    }

    private static Set<String> letterPairs(String name) {
        String padded = " " + name.toLowerCase(Locale.ROOT) + " ";
        return IntStream.range(1, padded.length())
                .mapToObj(end -> padded.substring(end - 1, end + 1))
                .collect(Collectors.toSet());
    }
}
