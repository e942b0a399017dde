package org.polymine.engine.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.polymine.api.Column;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.engine.input.Aim;
import org.polymine.engine.input.Examples;
import org.polymine.engine.input.Roles;
import org.polymine.engine.score.Labels;
import org.polymine.engine.table.NamedColumn;

/** Readies separate test data for a model of some examples. */
public final class TestRows {
    private TestRows() {}

    /** Classes are coded as in training, and those that training never saw come after. */
    public static Examples matched(Examples training, Table testData, Descriptor method, Consumer<String> warn) {
        Field target = training.target().field();
        if (testData.schema().find(target.name()).isEmpty()) {
            throw new RefusedException("The test data lacks the target '" + target.name() + "'.");
        }
        Map<String, Role> roles = new HashMap<>(Map.of(target.name(), Role.TARGET));
        training.table().schema().withRole(Role.WEIGHT).stream()
                .filter(weight -> testData.schema().find(weight.name()).isPresent())
                .forEach(weight -> roles.put(weight.name(), Role.WEIGHT));
        // The training rows have said already which task this is.
        Examples test = Examples.of(Roles.assign(testData, roles), method, Aim.of(target), warning -> {
            if (!warning.startsWith("This is ")) {
                warn.accept("In the test data: " + warning);
            }
        });
        if (!(test.target().column() instanceof Column.Nominal given)) {
            return test;
        }
        Field asGiven = test.target().field();
        int[] translation = Labels.translate(asGiven.labels(), testData.schema().field(target.name()), target.labels());
        List<String> classes = new ArrayList<>(target.labels());
        for (int label = 0; label < translation.length; label++) {
            if (translation[label] < 0) {
                translation[label] = classes.size();
                classes.add(asGiven.labels().get(label));
            }
        }
        NamedColumn recoded = new NamedColumn(
                Field.nominal(asGiven.name(), classes).withRole(Role.TARGET),
                new Column.Nominal(Arrays.stream(given.toArray())
                        .map(code -> translation[code])
                        .toArray()));
        return new Examples(recoded.putIn(test.table()), test.sourceRows());
    }
}
