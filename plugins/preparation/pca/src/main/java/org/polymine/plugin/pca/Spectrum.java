package org.polymine.plugin.pca;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
import org.polymine.api.Context;
import org.polymine.api.Doubles;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.kernels.bins.Weights;
import org.polymine.kernels.progress.Progress;

/** The principal axes of some columns, by falling variance. Directions in which the rows do not vary are left out. */
final class Spectrum {
    /** Below this share of the total, a variance is the decomposition's rounding. */
    private static final double NOISE = 1e-14;

    private static final double TIE = 1e-9;

    /**
     * One component.
     *
     * @param loadings of length one, with the largest positive
     */
    record Axis(double variance, Doubles loadings) {}

    /** A column that varies, with what is subtracted from it and what it is then divided by. */
    record Source(Field field, double centre, double scale) {}

    private Spectrum() {}

    static List<Axis> of(Table table, List<Source> sources, Context context) {
        if (sources.isEmpty()) {
            return List.of();
        }
        EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(sources.size(), true, true);
        DMatrixRMaj covariances = covariances(table, sources, context);
        // The decomposition squares what it is given, so it gets numbers near one.
        double unit = Math.scalb(
                1.0, Math.getExponent(Arrays.stream(covariances.data).max().orElseThrow()));
        Arrays.setAll(covariances.data, cell -> covariances.data[cell] / unit);
        if (!eigen.decompose(covariances)) {
            throw new RefusedException(
                    "The components did not converge. Set scale=standard, or leave out columns of extreme size.");
        }
        List<Axis> axes = IntStream.range(0, sources.size())
                .mapToObj(index -> new Axis(
                        eigen.getEigenvalue(index).real * unit,
                        oriented(requireNonNull(eigen.getEigenVector(index)).data)))
                .sorted(Comparator.comparingDouble(Axis::variance).reversed())
                .toList();
        double total = axes.stream().mapToDouble(Axis::variance).sum();
        return axes.stream().filter(axis -> axis.variance() > NOISE * total).toList();
    }

    /** A gap counts as its column's mean, as it does when rows are scored. */
    private static DMatrixRMaj covariances(Table table, List<Source> sources, Context context) {
        double[] weights = Weights.asRows(table.weights());
        double freedom = Arrays.stream(weights).sum() - 1;
        double[] roots = Arrays.stream(weights)
                .map(weight -> Math.sqrt(weight / freedom))
                .toArray();
        List<double[]> columns = context.parallel(sources.size(), index -> {
            Source source = sources.get(index);
            double[] values = table.quantity(source.field().name()).toDoubles();
            Arrays.setAll(
                    values,
                    row -> Double.isNaN(values[row])
                            ? 0
                            : roots[row] * (values[row] - source.centre()) / source.scale());
            return values;
        });
        int count = columns.size();
        DMatrixRMaj covariances = new DMatrixRMaj(count, count);
        Progress progress = new Progress(context, 0, 0.9);
        context.forEach(count, first -> {
            for (int second = first; second < count; second++) {
                context.checkCancelled();
                double covariance = product(columns.get(first), columns.get(second));
                covariances.set(first, second, covariance);
                covariances.set(second, first, covariance);
            }
            progress.advance(2.0 * (count - first) / count / (count + 1));
        });
        return covariances;
    }

    private static double product(double[] left, double[] right) {
        double sum = 0;
        for (int row = 0; row < left.length; row++) {
            sum += left[row] * right[row];
        }
        return sum;
    }

    private static Doubles oriented(double[] vector) {
        double largest = Arrays.stream(vector).map(Math::abs).max().orElseThrow();
        double sign = Math.signum(Arrays.stream(vector)
                .filter(loading -> Math.abs(loading) >= largest - TIE)
                .findFirst()
                .orElseThrow());
        return Doubles.of(
                Arrays.stream(vector).map(loading -> sign * loading + 0.0).toArray());
    }
}
