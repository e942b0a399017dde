package org.polymine.plugin.regularities;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.FieldType;
import org.polymine.api.Table;
import org.polymine.kernels.description.Contingency;
import org.polymine.kernels.description.Facet;
import org.polymine.kernels.description.Prose;
import org.polymine.kernels.words.Phrases;

/** A regularity as it is told, with any equation and some of the points that it runs through. */
record Finding(int number, Regularity regularity, @Nullable Curve curve) {
    private static final int LEAST_VALUES = 4;
    private static final int POINTS = 300;

    record Point(double x, double y) {}

    record Curve(String x, String y, Equation equation, List<Point> points) {
        String text() {
            return equation.text(x, y);
        }
    }

    static Finding of(int number, Regularity regularity, Table input, double leastFit) {
        Facet x = regularity.pair().x();
        Facet y = regularity.pair().y();
        if (!isNumber(x) || !isNumber(y)) {
            return new Finding(number, regularity, null);
        }
        Slice slice = regularity.slice();
        int[] rows = IntStream.range(0, input.rows())
                .filter(row -> x.code(row) < x.size() && y.code(row) < y.size() && (slice == null || slice.holds(row)))
                .toArray();
        // A parabola is a function one way round only.
        Optional<Curve> curve = curve(input, x.name(), y.name(), rows)
                .filter(found -> found.equation().fit() >= leastFit)
                .or(() -> curve(input, y.name(), x.name(), rows)
                        .filter(found -> found.equation().fit() >= leastFit));
        return new Finding(number, regularity, curve.orElse(null));
    }

    private static boolean isNumber(Facet facet) {
        return (facet.type() == FieldType.NUMERIC || facet.type() == FieldType.WHOLE) && facet.size() >= LEAST_VALUES;
    }

    private static Optional<Curve> curve(Table input, String x, String y, int[] rows) {
        double[] xs = Arrays.stream(rows).mapToDouble(input.quantity(x)::number).toArray();
        double[] ys = Arrays.stream(rows).mapToDouble(input.quantity(y)::number).toArray();
        int shown = Math.min(POINTS, rows.length);
        return Equation.best(xs, ys)
                .map(equation -> new Curve(
                        x,
                        y,
                        equation,
                        IntStream.range(0, shown)
                                .map(index -> (int) ((long) index * rows.length / shown))
                                .mapToObj(row -> new Point(xs[row], ys[row]))
                                .sorted(Comparator.comparingDouble(Point::x))
                                .toList()));
    }

    String slice() {
        Slice slice = regularity.slice();
        return slice == null ? "" : slice.phrase();
    }

    String title() {
        return number + ". " + regularity.pair().y().name() + " by "
                + regularity.pair().x().name() + (slice().isEmpty() ? "" : ", where " + slice());
    }

    String sentence() {
        String rows = Phrases.count(regularity.table().total(), "row");
        if (slice().isEmpty()) {
            return "In all " + rows + ", " + claim() + ".";
        }
        return "Where " + slice() + " (" + rows + "), " + claim()
                + (regularity.reverses(PairSearch.CLEAR_TREND) ? ". Over all rows the trend is the opposite." : ".");
    }

    private String claim() {
        Facet x = regularity.pair().x();
        Facet y = regularity.pair().y();
        Contingency.Association association = regularity.association();
        if (curve != null) {
            return curve.text() + " explains " + Prose.percent(curve.equation().fit()) + " of the variance";
        } else if (Math.abs(association.trend()) >= association.strength() * 0.9 && Math.min(x.size(), y.size()) > 2) {
            return y.name() + " tends to " + (association.trend() > 0 ? "rise" : "fall") + " as " + x.name() + " rises";
        }
        Contingency table = regularity.table();
        int cell = IntStream.range(0, x.size() * y.size())
                .boxed()
                .max(Comparator.comparingDouble(each -> surprise(table, each / y.size(), each % y.size())))
                .orElseThrow();
        int ofX = cell / y.size();
        int ofY = cell % y.size();
        return y.name() + " goes with " + x.name() + ": when " + x.phrase(ofX, ofX) + ", " + y.phrase(ofY, ofY) + " in "
                + Prose.percent((double) table.count(ofX, ofY) / table.countOfX(ofX)) + ", against "
                + Prose.percent(
                        (double) (table.countOfY(ofY) - table.count(ofX, ofY)) / (table.total() - table.countOfX(ofX)))
                + " otherwise";
    }

    /** The deviance of a cell that has more rows than expected. */
    private static double surprise(Contingency table, int x, int y) {
        double count = table.count(x, y);
        double expected = table.expected(x, y);
        return count > expected ? count * Math.log(count / expected) - count + expected : 0;
    }
}
