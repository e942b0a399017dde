package org.polymine.engine.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Table;
import org.polymine.engine.baskets.Gathered;
import org.polymine.engine.method.Library;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.work.RunContext;

/** The retest step: counts rules on newer data, and says of each whether it still holds. */
public final class Retest {
    /** Chi-squared at a one-sided p of 0.05. Less is a rule that has gone, and not one that has turned round. */
    private static final double BEYOND_CHANCE = 2.706;

    private static final double STRENGTH_KEPT = 2.0 / 3;
    private static final double SUPPORT_KEPT = 0.5;

    private enum Status {
        HOLDING,
        FADING,
        REVERSED,
        UNTESTED
    }

    private static final List<String> STATUSES = Stream.of(Status.values())
            .map(status -> status.name().toLowerCase(Locale.ROOT))
            .toList();

    private Retest() {}

    public static Outcome run(MinedRules mined, Dataset data, Library library, RunContext context) {
        List<String> warnings = new ArrayList<>();
        Gathered baskets = mined.baskets(data, field -> true, library, context, warnings::add);
        Recount recount = new Recount(mined.rules(), baskets, context);

        Map<String, Number> summary = new LinkedHashMap<>();
        summary.put("rows", data.rowCount());
        summary.put("baskets", baskets.weighing().baskets());
        summary.put("rules", mined.rules().rowCount());
        long[] tally = new long[STATUSES.size()];
        NumberedBatches.forEach(
                mined.rules(),
                (batch, first) -> Arrays.stream(statuses(batch, recount.measures(first, batch.rows())))
                        .forEach(status -> tally[status]++));
        IntStream.range(0, tally.length).forEach(status -> summary.put(STATUSES.get(status), tally[status]));

        Dataset rules = NumberedBatches.of(
                mined.rules(), (batch, first) -> columns(batch, recount.measures(first, batch.rows())));
        return new Outcome(
                mined.algorithm(),
                summary,
                warnings,
                null,
                List.of(
                        new Part("rules", Form.ASSOCIATION_RULES, rules),
                        new Part("baskets", Form.BASKETS, baskets.listing())));
    }

    private static List<NamedColumn> columns(Table earlier, Measures now) {
        List<NamedColumn> columns = PatternParts.rules(earlier, now);
        columns.add(2, new NamedColumn(Field.nominal("status", STATUSES), new Column.Nominal(statuses(earlier, now))));
        Stream.of("support", "confidence", "lift")
                .forEach(name -> columns.add(
                        new NamedColumn(Field.of("earlier_" + name, FieldType.NUMERIC), earlier.column(name))));
        Stream.of("significant", "mark").forEach(name -> columns.add(NamedColumn.in(earlier, name)));
        return columns;
    }

    @SuppressWarnings("EnumOrdinal") // The labels are in the same order.
    private static int[] statuses(Table earlier, Measures now) {
        Column.Quantity support = earlier.quantity("support");
        Column.Quantity confidence = earlier.quantity("confidence");
        Column.Quantity lift = earlier.quantity("lift");
        return IntStream.range(0, earlier.rows())
                .map(rule -> status(support.number(rule), confidence.number(rule), lift.number(rule), now, rule)
                        .ordinal())
                .toArray();
    }

    private static Status status(double support, double confidence, double lift, Measures now, int rule) {
        if (Double.isNaN(now.confidence(rule))) {
            return Status.UNTESTED;
        }
        double pullKept = lift == 1 ? 1 : (now.lift(rule) - 1) / (lift - 1);
        if (pullKept < 0 && now.chiSquared(rule) >= BEYOND_CHANCE) {
            return Status.REVERSED;
        }
        return pullKept >= STRENGTH_KEPT
                        && now.confidence(rule) >= STRENGTH_KEPT * confidence
                        && now.support(rule) >= SUPPORT_KEPT * support
                ? Status.HOLDING
                : Status.FADING;
    }
}
