package org.polymine.engine.score;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.engine.table.Cells;

/** Matches one column's categories to another's. */
public final class Labels {
    /** A spreadsheet changes the case of these when it saves a file. */
    private static final List<String> TRUTH_SPELLINGS = List.of("true", "True", "TRUE", "false", "False", "FALSE");

    private static final Pattern DECIMAL = Pattern.compile("-?(0|[1-9][0-9]*)\\.[0-9]+");

    private static final Pattern READS_AS_QUANTITY = Pattern.compile(
            "[-+]?\\p{Sc}? ?[0-9][0-9.,']*([eE][-+]?[0-9]+)? ?[%\\p{Sc}]?|[0-9]{4}-[0-9]{2}|[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}");

    private Labels() {}

    /**
     * For each given label, its position among the known ones, or -1. Where the given column was read as numbers, its
     * spelling is lost, so {@code 1.5} then also matches a known {@code 1.50}.
     */
    public static int[] translate(List<String> given, Field source, List<String> known) {
        Map<String, Integer> positions = new HashMap<>();
        for (int i = 0; i < known.size(); i++) {
            positions.put(known.get(i), i);
        }
        addTruthSpellings(known, positions);
        if (source.type() == FieldType.NUMERIC || source.type() == FieldType.WHOLE) {
            addPlainNumbers(known, positions, Set.copyOf(given), source);
        }
        if (source.type().isQuantity() && !positions.keySet().containsAll(given)) {
            refuseLostSpellings(known, source);
        }
        return given.stream()
                .mapToInt(label -> positions.getOrDefault(label, Column.Nominal.MISSING))
                .toArray();
    }

    /** A batch that has only labels such as 10% or 2024-03 is read as numbers or dates, and would all count as unseen. */
    private static void refuseLostSpellings(List<String> known, Field source) {
        known.stream()
                .filter(label -> READS_AS_QUANTITY.matcher(label).matches() && !label.matches("-?[0-9]+(\\.[0-9]+)?"))
                .findFirst()
                .ifPresent(label -> {
                    throw new RefusedException("The column '" + source.name() + "' was read as "
                            + source.type().id() + ", but the model knows it as categories such as '" + label
                            + "'. Import or read the file with its type as text.");
                });
    }

    private static void addTruthSpellings(List<String> known, Map<String, Integer> positions) {
        for (int i = 0; i < known.size(); i++) {
            for (String spelling : TRUTH_SPELLINGS) {
                if (spelling.equalsIgnoreCase(known.get(i))) {
                    positions.putIfAbsent(spelling, i);
                }
            }
        }
    }

    /** Refuses a given number that more than one known label spells. */
    private static void addPlainNumbers(
            List<String> known, Map<String, Integer> positions, Set<String> given, Field source) {
        for (int i = 0; i < known.size(); i++) {
            if (!DECIMAL.matcher(known.get(i)).matches()) {
                continue;
            }
            String number = Cells.number(Double.parseDouble(known.get(i)));
            Integer other = positions.putIfAbsent(number, i);
            if (other != null && other != i && given.contains(number)) {
                throw new RefusedException("The column '" + source.name() + "' was read as numbers, so "
                        + number + " could be the category '" + known.get(other) + "' or '" + known.get(i)
                        + "'. Import or read the file with its type as text.");
            }
        }
    }
}
