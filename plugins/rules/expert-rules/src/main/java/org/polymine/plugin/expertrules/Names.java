package org.polymine.plugin.expertrules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.polymine.api.Field;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.kernels.words.Phrases;
import org.polymine.kernels.words.TypedText;
import org.polymine.kernels.words.Vocabulary;

/** The columns and labels that rules name. It gathers the model's inputs, which are only those that some rule tests. */
final class Names {
    /** A column with this many labels, most of them on one row, may be free text, whose labels differ from fold to fold. */
    private static final int MANY_LABELS = 10;

    private final Table table;
    private final boolean newLabels;
    private final List<Field> columns;
    private final Vocabulary columnNames;
    private final Field target;
    private final Vocabulary classes;
    private final List<Input> inputs = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    /**
     * A tested column.
     *
     * @param position among the model's inputs
     * @param labels the field's, then any new ones that rules name
     */
    record Input(int position, Field field, Vocabulary vocabulary, List<String> labels) {}

    Names(Table table, boolean newLabels) {
        this.table = table;
        this.newLabels = newLabels;
        this.columns = table.schema().withRole(Role.INPUT);
        this.columnNames = new Vocabulary(columns.stream().map(Field::name).toList());
        this.target = table.schema().target().orElseThrow();
        this.classes = new Vocabulary(target.labels());
    }

    boolean isColumn(String typed) {
        return !columnNames.find(typed).isEmpty();
    }

    boolean isTarget(String typed) {
        return TypedText.key(typed).equals(TypedText.key(target.name()));
    }

    boolean isClass(String typed) {
        return !classes.find(typed).isEmpty();
    }

    Input input(String typed, Tokens line) {
        if (!isColumn(typed) && isTarget(typed)) {
            throw line.mistake("'" + typed + "' is the target, so a condition cannot test it.");
        }
        Field field = columns.get(
                one(typed, columnNames, columns.stream().map(Field::name).toList(), "input column", "", line));
        return inputs.stream()
                .filter(input -> input.field().name().equals(field.name()))
                .findFirst()
                .orElseGet(() -> {
                    Input input = new Input(
                            inputs.size(), field, new Vocabulary(field.labels()), new ArrayList<>(field.labels()));
                    inputs.add(input);
                    return input;
                });
    }

    int label(Input input, String typed, Tokens line) {
        Field field = input.field();
        boolean freeText =
                field.labels().size() >= MANY_LABELS && 2L * field.labels().size() > table.rows();
        if (!input.vocabulary().find(typed).isEmpty() || !(newLabels || freeText)) {
            return one(
                    typed,
                    input.vocabulary(),
                    field.labels(),
                    "label of '" + field.name() + "'",
                    " If only new rows will have it, set new-labels=true.",
                    line);
        }
        if (!input.labels().contains(typed)) {
            input.labels().add(typed);
            warnings.add("Line " + line.lineNumber() + " of the rules names '" + typed
                    + "', which no training row has in '" + field.name() + "'. New rows must spell it the same.");
        }
        return input.labels().indexOf(typed);
    }

    int classOf(String typed, Tokens line) {
        return one(typed, classes, target.labels(), "class of '" + target.name() + "'", "", line);
    }

    private static int one(
            String typed, Vocabulary vocabulary, List<String> known, String what, String advice, Tokens line) {
        List<Integer> found = vocabulary.find(typed);
        if (found.isEmpty()) {
            throw line.mistake("'" + typed + "' is no " + what + ". "
                    + (known.isEmpty()
                            ? "There are none."
                            : "There are " + Phrases.some(likestFirst(typed, known)) + ".")
                    + advice);
        } else if (found.size() > 1) {
            throw line.mistake("'" + typed + "' could be "
                    + Phrases.some(found.stream().map(known::get).toList()) + ". Spell it exactly.");
        }
        return found.get(0);
    }

    /** Only a few are shown, so those that begin as the typed name does come first. */
    private static List<String> likestFirst(String typed, List<String> known) {
        char[] key = TypedText.key(typed).toCharArray();
        return known.stream()
                .sorted(Comparator.comparingInt(
                        name -> -Arrays.mismatch(key, TypedText.key(name).toCharArray())))
                .toList();
    }

    List<Field> inputs() {
        return inputs.stream()
                .map(input -> new Field(input.field().name(), input.field().type(), Role.INPUT, input.labels()))
                .toList();
    }

    List<String> warnings() {
        return warnings;
    }
}
