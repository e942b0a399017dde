package org.polymine.kernels.prepare;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.kernels.words.Phrases;
import org.polymine.kernels.words.TypedText;
import org.polymine.kernels.words.Vocabulary;

/** The parameter {@code columns}. */
public final class ColumnChoice {
    public static final String HELP = "The columns to work on, with commas between; by default, all that suit.";

    private ColumnChoice() {}

    /** The named inputs of numbers or dates, or all of them, in the table's order. */
    public static List<Field> quantities(Table table, @Nullable String names) {
        return choose(table, names, field -> field.type().isQuantity(), "numbers or dates");
    }

    /** The named inputs of categories, or all of them, in the table's order. */
    public static List<Field> categories(Table table, @Nullable String names) {
        return choose(table, names, field -> !field.type().isQuantity(), "categories");
    }

    private static List<Field> choose(Table table, @Nullable String names, Predicate<Field> suits, String kind) {
        List<Field> suitable =
                table.schema().withRole(Role.INPUT).stream().filter(suits).toList();
        if (names == null || names.isBlank()) {
            return suitable;
        }
        List<String> known = suitable.stream().map(Field::name).toList();
        Vocabulary vocabulary = new Vocabulary(known);
        List<String> typed = !vocabulary.find(names).isEmpty()
                ? List.of(names)
                : TypedText.lines(names).stream()
                        .flatMap(line -> TypedText.cells(line.text(), ',').stream())
                        .filter(name -> !name.isEmpty())
                        .toList();
        if (typed.isEmpty()) {
            throw new RefusedException("The parameter columns holds no name. Name some columns, or leave it out.");
        }
        BitSet chosen = new BitSet();
        for (String name : typed) {
            List<Integer> found = vocabulary.find(name);
            if (found.size() != 1) {
                throw new RefusedException("The parameter columns names '" + name + "', but "
                        + (found.isEmpty() ? "no" : "more than one") + " input column of " + kind + " is called so. "
                        + (known.isEmpty() ? "There are none." : "There are " + Phrases.some(known) + "."));
            }
            chosen.set(found.get(0));
        }
        return chosen.stream().mapToObj(suitable::get).toList();
    }
}
