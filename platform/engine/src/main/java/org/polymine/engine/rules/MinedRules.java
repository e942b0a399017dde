package org.polymine.engine.rules;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.engine.baskets.Attribute;
import org.polymine.engine.baskets.Gathered;
import org.polymine.engine.baskets.Gathering;
import org.polymine.engine.baskets.Itemizer;
import org.polymine.engine.method.Library;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import org.polymine.engine.work.RunContext;

/** The rules of a result, with the way in which new rows become baskets for them. */
public record MinedRules(String algorithm, Dataset rules, Itemizer itemizer) {

    public static MinedRules of(Outcome mined) {
        Optional<Part> rules = mined.parts().stream()
                .filter(part -> part.form() == Form.ASSOCIATION_RULES)
                .findFirst();
        if (mined.itemizer() == null || rules.isEmpty()) {
            throw new RefusedException("This result of " + mined.algorithm()
                    + " holds no association rules to use on new data. Mine some, with rules=true.");
        }
        return new MinedRules(mined.algorithm(), rules.get().table(), mined.itemizer());
    }

    /** {@code needed} are the columns that the rows must have, once they are prepared. */
    Gathered baskets(
            Dataset data, Predicate<Field> needed, Library library, RunContext context, Consumer<String> warn) {
        Dataset rows = itemizer.adopt(data, library, context);
        itemizer.attributes().stream()
                .map(Attribute::field)
                .filter(needed)
                .forEach(field -> rows.schema().indexOf(field.name()));
        Gathered baskets = new Gathering(rows, itemizer, warn).run(context.branch(0, fraction -> {}));
        if (Collections.disjoint(baskets.labels(), Set.copyOf(labels()))) {
            warn.accept("The rules know none of these items. Check how the data is read, and its roles.");
        }
        return baskets;
    }

    List<String> labels() {
        return rules.schema().field("antecedent").labels();
    }
}
