package org.polymine.engine.input;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;

/** Where a table keeps its sequences: whose each event is, when it happened, and its item. */
record EventColumns(OwnedItems items, Field time) {
    static final String ADVICE =
            "Give the column that names the sequence the role transaction, its dates or step numbers"
                    + " the role time, and what happened the role item (--role COL=ROLE); or read an SPMF file with --layout sequences.";

    private static final Pattern TIME_NAME = Pattern.compile(
            "(?i)(.*[^a-z])?(time(stamp)?|date|day|week|month|year|hour|minute|second|period|position|step|eid|ts?)s?([^a-z].*)?");

    static EventColumns of(Schema schema, Descriptor method) {
        List<Field> spare = OwnedItems.spare(schema);
        Field time = OwnedItems.only(schema, Role.TIME, method)
                .or(() -> guessTime(schema, spare))
                .orElseThrow(() -> new RefusedException(method.id()
                        + " needs to know when each item came, and cannot tell that from the columns "
                        + Roles.names(schema.fields()) + ". " + ADVICE
                        + " Where order does not matter, use fp-growth."));
        if (!time.type().isQuantity()) {
            throw new RefusedException("The time '" + time.name() + "' must hold numbers, dates or timestamps, but is "
                    + time.type().id() + ". Correct its values, or give another column the role time.");
        }
        List<Field> others = spare.stream().filter(field -> !field.equals(time)).toList();
        return new EventColumns(
                OwnedItems.of(schema, others, method)
                        .orElseThrow(() -> new RefusedException(method.id()
                                + " needs sequences, and cannot tell where they are among the columns "
                                + Roles.names(schema.fields()) + ". " + ADVICE)),
                time);
    }

    /** Of three columns, the one date, or else the one number with a name like a time's, or that does not come first. */
    private static Optional<Field> guessTime(Schema schema, List<Field> spare) {
        List<Field> used = schema.fields().stream()
                .filter(field -> field.role() != Role.IGNORE)
                .toList();
        if (used.size() != 3) {
            return Optional.empty();
        }
        return Stream.<Predicate<Field>>of(
                        field -> field.type() == FieldType.DATE || field.type() == FieldType.TIMESTAMP,
                        field -> TIME_NAME.matcher(field.name()).matches(),
                        field -> !field.equals(used.get(0)) && !OwnedItems.isAmount(field))
                .map(sign -> spare.stream()
                        .filter(field -> field.type().isQuantity() && sign.test(field))
                        .toList())
                .filter(candidates -> candidates.size() == 1)
                .map(candidates -> candidates.get(0))
                .findFirst();
    }

    boolean guessed() {
        return items.guessed() || time.role() != Role.TIME;
    }
}
