package org.polymine.engine.score;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.polymine.api.Column;
import org.polymine.api.Deviations;
import org.polymine.api.Field;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.engine.table.NamedColumn;

/** Scores rows by {@link Deviations}, and says why they stand out. */
final class DeviationScorer {
    /** How many reasons an outlier gets where none are asked for. */
    static final int USUAL_REASONS = 3;

    private static final Field OUTLIER =
            Field.nominal("outlier", List.of("no", "yes")).withRole(Role.IGNORE);

    private final Deviations model;
    private final OpenDerivation scoring;

    DeviationScorer(Deviations model, OpenDerivation scoring) {
        this.model = model;
        this.scoring = scoring;
    }

    /** {@code score}, {@code outlier}, and whatever else the scoring gives. */
    List<NamedColumn> judge(MatchedRows rows) {
        List<NamedColumn> columns = new ArrayList<>(scoring.derive(rows));
        double[] scores = ((Column.Numeric) columns.get(0).column()).toDoubles();
        if (Arrays.stream(scores).anyMatch(Double::isInfinite)) {
            throw scoring.faulty("a score must be finite, or missing.");
        }
        columns.add(
                1,
                new NamedColumn(
                        OUTLIER,
                        new Column.Nominal(Arrays.stream(scores)
                                .mapToInt(score -> Double.isNaN(score)
                                        ? Column.Nominal.MISSING
                                        : score > model.threshold() ? 1 : 0)
                                .toArray())));
        return columns;
    }

    /** {@code reason_1} and so on, which are empty but for the chosen rows. */
    List<NamedColumn> reasons(Table prepared, int[] chosen, int count) {
        List<List<String>> given =
                scoring.reasons(new MatchedRows(prepared.select(chosen), new ColumnMatcher()), count);
        List<List<String>> all = new ArrayList<>(Collections.nCopies(prepared.rows(), List.of()));
        for (int index = 0; index < chosen.length; index++) {
            all.set(chosen[index], given.get(index));
        }
        return Reasons.columns(all, count, prepared.rows());
    }
}
