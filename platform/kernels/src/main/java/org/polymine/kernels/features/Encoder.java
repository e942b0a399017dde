package org.polymine.kernels.features;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Doubles;
import org.polymine.api.Ints;
import org.polymine.api.Network;
import org.polymine.kernels.statistics.Moments;

/** Makes the training rows into a {@link Design} of their terms, and what is learned there into a {@link Network}. */
public final class Encoder {
    private final Terms terms;
    private final Training data;

    public Encoder(Terms terms) {
        this.terms = terms;
        this.data = terms.data();
    }

    public Design design(Context context) {
        IntToDoubleFunction[] readers = IntStream.range(0, terms.size())
                .mapToObj(index -> reader(terms.get(index)))
                .toArray(IntToDoubleFunction[]::new);
        if (data.hasSparse()) {
            return Design.ofColumns(IntStream.range(0, readers.length)
                    .mapToObj(index -> {
                        context.checkCancelled();
                        return terms.get(index) instanceof Term.Power power
                                        && power.exponent() == 1
                                        && data.column(power.input()).isSparse()
                                ? (Column.Numeric) data.column(power.input())
                                : new Column.Numeric(IntStream.range(0, data.rows())
                                        .mapToDouble(readers[index])
                                        .toArray());
                    })
                    .toList());
        }
        return Design.of(data.rows(), readers.length, (row, column) -> readers[column].applyAsDouble(row), context);
    }

    private IntToDoubleFunction reader(Term term) {
        if (term instanceof Term.Power power) {
            Column.Quantity values = (Column.Quantity) data.column(term.input());
            return row -> {
                double standard = values.isMissing(row) ? 0 : (values.number(row) - power.centre()) / power.scale();
                return power.exponent() == 1 ? standard : Math.pow(standard, power.exponent());
            };
        } else if (term instanceof Term.Label label) {
            Column.Nominal codes = (Column.Nominal) data.column(term.input());
            return row -> codes.isMissing(row) ? label.whenMissing() : codes.code(row) == label.label() ? 1 : 0;
        } else if (term instanceof Term.Gap) {
            Column column = data.column(term.input());
            return row -> column.isMissing(row) ? 1 : 0;
        }
        return row -> 1;
    }

    /** See {@link Training#network}. The first layer's units come from {@link #sum} and {@link #radial}. */
    public Network network(List<Network.Layer> hidden, List<Network.Unit> outputs) {
        List<Network.Feature> features = Stream.concat(
                        IntStream.range(1, terms.size()).mapToObj(terms::get), terms.unseen().stream())
                .map(Encoder::feature)
                .toList();
        return data.network(features, hidden, outputs);
    }

    private static Network.Feature feature(Term term) {
        if (term instanceof Term.Power power) {
            Network.Feature standard = new Network.Scaled(power.input(), power.centre(), power.scale(), 0);
            return power.exponent() == 1
                    ? standard
                    : new Network.Product(Collections.nCopies(power.exponent(), standard));
        }
        return term instanceof Term.Label label
                ? new Network.Indicator(label.input(), label.label(), label.whenMissing())
                : new Network.Known(term.input());
    }

    /** The unit whose sum is the product of a design's row with these coefficients. An unseen label adds what a gap does. */
    public Network.Unit sum(double[] coefficients) {
        double bias = coefficients[0];
        double[] weights = new double[terms.size() - 1 + terms.unseen().size()];
        double[] whenMissing = new double[data.inputs().size()];
        for (int index = 1; index < terms.size(); index++) {
            Term term = terms.get(index);
            weights[index - 1] = coefficients[index];
            if (term instanceof Term.Label label) {
                whenMissing[term.input()] += coefficients[index] * label.whenMissing();
            } else if (term instanceof Term.Gap) {
                // The network's feature is the opposite of a gap.
                bias += coefficients[index];
                weights[index - 1] = -coefficients[index];
                whenMissing[term.input()] += coefficients[index];
            }
        }
        for (int index = 0; index < terms.unseen().size(); index++) {
            weights[terms.size() - 1 + index] =
                    whenMissing[terms.unseen().get(index).input()];
        }
        int[] sources = IntStream.range(0, weights.length)
                .filter(source -> weights[source] != 0)
                .toArray();
        return new Network.Unit(
                bias,
                Ints.of(sources),
                Doubles.of(Arrays.stream(sources)
                        .mapToDouble(source -> weights[source])
                        .toArray()));
    }

    /** The radial unit round a point among a design's rows. */
    public Network.Unit radial(double gamma, double[] centre) {
        return Network.Unit.dense(
                gamma,
                IntStream.range(1, terms.size())
                        .mapToDouble(index -> terms.get(index) instanceof Term.Gap ? 1 - centre[index] : centre[index])
                        .toArray());
    }

    /** The unit whose sum is another's times a factor, and then shifted. */
    public static Network.Unit rescaled(Network.Unit unit, double factor, double shift) {
        return new Network.Unit(
                unit.bias() * factor + shift,
                unit.sources(),
                Doubles.of(Arrays.stream(unit.weights().toArray())
                        .map(weight -> weight * factor)
                        .toArray()));
    }

    /** From a unit that predicts {@link Training#standardNumbers}, one that predicts the target. */
    public Network.Unit inTargetUnits(Network.Unit unit) {
        Moments target = data.targetMoments();
        return rescaled(unit, target.deviation(), target.mean());
    }
}
