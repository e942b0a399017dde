package org.polymine.kernels.text;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.polymine.api.Column;

/** Weighs sparse columns of terms by their rarity, and scales each row to the length 1 (Salton and Buckley 1988). */
public final class TfIdf {
    private TfIdf() {}

    /** Smoothed as if one more row had every term, and never 0. */
    public static double rarity(int rowsWithTerm, int rows) {
        return 1 + Math.log((1.0 + rows) / (1.0 + rowsWithTerm));
    }

    /** It falls to nearly 0 for a term that every row has. */
    public static double steepRarity(int rowsWithTerm, int rows) {
        return Math.log((1.0 + rows) / rowsWithTerm);
    }

    public static List<Column.Numeric> weigh(List<Column.Numeric> terms, IntToDoubleFunction rarity) {
        double[] squares = new double[terms.isEmpty() ? 0 : terms.get(0).size()];
        for (int index = 0; index < terms.size(); index++) {
            Column.Numeric term = terms.get(index);
            for (int at = 0; at < term.stored(); at++) {
                squares[term.storedRow(at)] += Math.pow(term.storedValue(at) * rarity.applyAsDouble(index), 2);
            }
        }
        return IntStream.range(0, terms.size())
                .mapToObj(index -> changed(
                        terms.get(index),
                        (row, count) -> count * rarity.applyAsDouble(index) / Math.sqrt(squares[row])))
                .toList();
    }

    /** A new amount from a row and its old one. */
    @FunctionalInterface
    public interface Change {
        double of(int row, double amount);
    }

    public static Column.Numeric changed(Column.Numeric term, Change change) {
        int[] rows = new int[term.stored()];
        double[] amounts = new double[rows.length];
        Arrays.setAll(rows, term::storedRow);
        Arrays.setAll(amounts, at -> change.of(rows[at], term.storedValue(at)));
        return Column.Numeric.sparse(term.size(), rows, amounts);
    }
}
