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

    record Curve(String text, Equation equation, List<Point> points) {}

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
                        equation.rounded(xs).text(x, y),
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
        Block block = Slice.runs(x).stream()
                .flatMap(ofX -> Slice.runs(y).stream().map(ofY -> Block.of(regularity.table(), ofX, ofY)))
                .max(Comparator.comparingDouble(Block::surprise))
                .orElseThrow();
        return y.name() + " goes with " + x.name() + ": when " + block.x().phrase() + ", "
                + block.y().phrase() + " in " + Prose.percent(block.share(0)) + ", against "
                + Prose.percent(block.share(1)) + " otherwise";
    }

    /** The table reduced to two by two: within and without some groups of each column. */
    private record Block(Slice x, Slice y, Contingency table) {
        static Block of(Contingency whole, Slice x, Slice y) {
            int[] counts = new int[4];
            for (int ofX = 0; ofX < x.facet().size(); ofX++) {
                for (int ofY = 0; ofY < y.facet().size(); ofY++) {
                    counts[(x.has(ofX) ? 0 : 2) + (y.has(ofY) ? 0 : 1)] += whole.count(ofX, ofY);
                }
            }
            return new Block(x, y, new Contingency(counts, 2));
        }

        double share(int side) {
            return (double) table.count(side, 0) / table.countOfX(side);
        }

        /** Of a block and its mirror image, the smaller reads better. */
        double surprise() {
            return share(0) > share(1) ? table.fit().likelihood() - 1e-4 * table.countOfX(0) / table.total() : -1;
        }
    }
}
