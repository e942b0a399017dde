package org.polymine.kernels.linear;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.polymine.api.Context;

/**
 * The sweep operator on a table of cross products (Goodnight, "A tutorial on the SWEEP operator", 1979). Terms enter
 * and leave a regression one at a time, each in time width squared, which shows what depends on the terms before it.
 */
public final class Sweep {
    /** A term depends on those that are in where they leave less than this share of its sum of squares. */
    private static final double DEPENDENT = 1e-10;

    private final double[][] table;
    private final double[] squares;
    private final BitSet in;

    /** Takes the array. A target is one more term, which never enters. */
    public Sweep(double[][] crossProducts) {
        this(
                crossProducts,
                IntStream.range(0, crossProducts.length)
                        .mapToDouble(term -> crossProducts[term][term])
                        .toArray(),
                new BitSet());
    }

    private Sweep(double[][] table, double[] squares, BitSet in) {
        this.table = table;
        this.squares = squares;
        this.in = in;
    }

    /** A copy with only these terms, numbered afresh, in which to try moves. */
    public Sweep part(int[] terms) {
        double[][] part = new double[terms.length][];
        BitSet partIn = new BitSet();
        for (int index = 0; index < terms.length; index++) {
            double[] line = table[terms[index]];
            part[index] = Arrays.stream(terms).mapToDouble(term -> line[term]).toArray();
            partIn.set(index, in.get(terms[index]));
        }
        return new Sweep(
                part, Arrays.stream(terms).mapToDouble(term -> squares[term]).toArray(), partIn);
    }

    /** Enters a term, unless it is in or depends on those that are. */
    public void enter(int term) {
        if (!in.get(term) && table[term][term] > DEPENDENT * squares[term]) {
            pivot(term);
        }
    }

    /** Enters these terms in order, until as many are in as there are rows. */
    public void enterAll(IntStream terms, int rows, Context context) {
        terms.forEachOrdered(term -> {
            context.checkCancelled();
            if (size() < rows) {
                enter(term);
            }
        });
    }

    /** Removes a term, if it is in. */
    public void remove(int term) {
        if (in.get(term)) {
            pivot(term);
        }
    }

    private void pivot(int term) {
        double[] own = table[term];
        double pivot = own[term];
        for (int column = 0; column < own.length; column++) {
            own[column] /= pivot;
        }
        for (int other = 0; other < table.length; other++) {
            double[] line = table[other];
            double factor = line[term];
            if (other != term && factor != 0) {
                for (int column = 0; column < line.length; column++) {
                    line[column] -= factor * own[column];
                }
                line[term] = -factor / pivot;
            }
        }
        own[term] = 1 / pivot;
        in.flip(term);
    }

    public boolean has(int term) {
        return in.get(term);
    }

    /** How many terms are in. */
    public int size() {
        return in.cardinality();
    }

    /** The terms that are in, ascending. */
    public int[] terms() {
        return in.stream().toArray();
    }

    /**
     * For two terms that are in, a cell of their inverted cross products. For one that is in and a target, its
     * coefficient. For a target and itself, the residual sum of squares.
     */
    public double at(int term, int other) {
        return table[term][other];
    }
}
