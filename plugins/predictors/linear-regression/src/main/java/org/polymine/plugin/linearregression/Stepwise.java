package org.polymine.plugin.linearregression;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.api.Ints;
import org.polymine.api.Report;
import org.polymine.kernels.linear.Sweep;
import org.polymine.kernels.words.Sheet;

/** Adds or drops the column that lowers an information criterion most, until none does. A column's terms move together. */
final class Stepwise {
    /** Sweeping cannot tell smaller shares of the target's squares from 0. */
    private static final double RESOLUTION = 1e-12;

    private final Line line;
    private final Sweep sweep;
    private final LinearRegression.Params params;
    private final int target;
    private final double rows;
    private final double leastErrors;

    Stepwise(Line line, Sweep sweep, LinearRegression.Params params) {
        this.line = line;
        this.sweep = sweep;
        this.params = params;
        target = line.design.width();
        rows = line.data.totalWeight();
        leastErrors = Math.max(RESOLUTION * line.totalSquares(), Double.MIN_NORMAL);
    }

    /** Leaves the sweep at the chosen model, and returns the way there. */
    Report search(Context context) {
        Sheet steps = new Sheet()
                .whole("step")
                .text("action", "column")
                .number(params.criterion().name().toLowerCase(Locale.ROOT));
        double current = criterion(sweep.at(target, target), sweep.size());
        steps.add(0, "start", null, current);
        List<Ints> columns = line.terms.byInput();
        for (int step = 1; ; step++) {
            int[] best = {};
            for (Ints column : columns) {
                context.checkCancelled();
                double after = after(column.toArray());
                // The margin gives ties to the earlier column, and keeps rounding from making a cycle.
                if (after < current - 1e-9 * rows) {
                    current = after;
                    best = column.toArray();
                }
            }
            if (best.length == 0) {
                return steps.report();
            }
            steps.add(step, isIn(sweep, best) ? "drop" : "add", line.terms.column(best[0]), current);
            move(sweep, best);
        }
    }

    /** The criterion once a column has moved, or infinity where it may not. */
    private double after(int[] terms) {
        LinearRegression.Selection barred =
                isIn(sweep, terms) ? LinearRegression.Selection.FORWARD : LinearRegression.Selection.BACKWARD;
        if (params.selection() == barred) {
            return Double.POSITIVE_INFINITY;
        }
        Sweep trial = sweep.part(
                IntStream.concat(Arrays.stream(terms), IntStream.of(target)).toArray());
        int others = sweep.size() - trial.size();
        move(trial, IntStream.range(0, terms.length).toArray());
        int size = others + trial.size();
        return size > sweep.size() && size >= rows
                ? Double.POSITIVE_INFINITY
                : criterion(trial.at(terms.length, terms.length), size);
    }

    private static boolean isIn(Sweep sweep, int[] terms) {
        return Arrays.stream(terms).anyMatch(sweep::has);
    }

    private static void move(Sweep sweep, int[] terms) {
        Arrays.stream(terms).forEach(isIn(sweep, terms) ? sweep::remove : sweep::enter);
    }

    private double criterion(double errors, int size) {
        double unit = line.moments.deviation() > 0 ? line.moments.deviation() : 1;
        return rows * (Math.log(Math.max(errors, leastErrors) / rows) + 2 * Math.log(unit))
                + size * (params.criterion() == LinearRegression.Criterion.AIC ? 2 : Math.log(rows));
    }
}
