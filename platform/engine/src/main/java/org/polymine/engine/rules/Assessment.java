package org.polymine.engine.rules;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.AssociationRules;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.Table;
import org.polymine.engine.baskets.Gathered;
import org.polymine.engine.baskets.Weighing;
import org.polymine.engine.table.Batches;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.work.RunContext;

/** Tests a miner's rules, and keeps those that the user wants. */
final class Assessment {
    private static final List<String> VERDICTS = List.of("no", "yes");

    private final Dataset counts;
    private final Weighing weighing;
    private final RuleSettings settings;
    private final RunContext context;
    private final @Nullable Recount heldOut;
    private final Family.Correction correction;
    private long significant;
    private long sound;

    Assessment(
            AssociationRules rules,
            Gathered mined,
            @Nullable Gathered unseen,
            RuleSettings settings,
            RunContext context) {
        this.counts = rules.counts();
        this.weighing = mined.weighing();
        this.settings = settings;
        this.context = context;
        heldOut = unseen == null ? null : new Recount(counts, unseen, context);
        // The thresholds pick rules by the very counts that are tested, so the search is every rule, not only those
        // found.
        Family family = unseen == null ? Family.ofAllRules(mined.labels().size()) : Family.ofSize(counts.rowCount());
        NumberedBatches.forEach(counts, (batch, first) -> {
            context.checkCancelled();
            Measures tested = tested(batch, first);
            IntUnaryOperator lengths = lengths(batch);
            for (int rule = 0; rule < batch.rows(); rule++) {
                family.add(lengths.applyAsInt(rule), tested.logP(rule));
            }
        });
        correction = settings.correction() == RuleSettings.Correction.FDR ? family.falseDiscoveryRate() : family.holm();
        NumberedBatches.forEach(counts, (batch, first) -> {
            context.checkCancelled();
            double[] corrected = corrected(batch, tested(batch, first));
            significant += passing(
                            RuleSettings.Keep.SIGNIFICANT,
                            corrected,
                            marks(batch).column())
                    .length;
            sound += passing(RuleSettings.Keep.SOUND, corrected, marks(batch).column()).length;
        });
    }

    long significant() {
        return significant;
    }

    long sound() {
        return sound;
    }

    Dataset kept() {
        Dataset all = NumberedBatches.of(counts, this::columns);
        return settings.keep() == RuleSettings.Keep.ALL
                ? all
                : Batches.map(
                        all,
                        all.schema(),
                        context,
                        batch -> batch.select(passing(
                                settings.keep(), batch.quantity("corrected_p").toDoubles(), batch.column("mark"))));
    }

    private int[] passing(RuleSettings.Keep keep, double[] corrected, Column marks) {
        return IntStream.range(0, corrected.length)
                .filter(rule -> corrected[rule] <= settings.significance()
                        && (keep != RuleSettings.Keep.SOUND || marks.isMissing(rule)))
                .toArray();
    }

    private List<NamedColumn> columns(Table batch, int first) {
        Measures mined = Measures.of(batch, weighing);
        Measures tested = heldOut == null ? mined : tested(batch, first);
        double[] corrected = corrected(batch, tested);
        List<NamedColumn> columns = PatternParts.rules(batch, mined);
        columns.add(tested.each("corrected_p", rule -> corrected[rule]));
        columns.add(new NamedColumn(
                Field.nominal("significant", VERDICTS),
                new Column.Nominal(Arrays.stream(corrected)
                        .mapToInt(p -> p <= settings.significance() ? 1 : 0)
                        .toArray())));
        columns.add(marks(batch));
        if (heldOut != null) {
            columns.add(tested.each("held_out_confidence", tested::confidence));
        }
        return columns;
    }

    private Measures tested(Table batch, int first) {
        return heldOut == null ? Measures.of(batch, weighing) : heldOut.measures(first, batch.rows());
    }

    private double[] corrected(Table batch, Measures tested) {
        IntUnaryOperator lengths = lengths(batch);
        return IntStream.range(0, batch.rows())
                .mapToDouble(rule -> correction.correct(lengths.applyAsInt(rule), tested.logP(rule)))
                .toArray();
    }

    private static IntUnaryOperator lengths(Table batch) {
        Column.Items left = batch.items("antecedent");
        Column.Items right = batch.items("consequent");
        return rule -> left.end(rule) - left.start(rule) + right.end(rule) - right.start(rule);
    }

    /** A miner need not mark its rules. */
    private static NamedColumn marks(Table batch) {
        return batch.schema().find("mark").isPresent()
                ? NamedColumn.in(batch, "mark")
                : NamedColumn.missing(AssociationRules.markedSchema(List.of()).field("mark"), batch.rows());
    }
}
