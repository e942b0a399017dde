package org.polymine.kernels.text;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Context;

/** How often each term occurs in each of some texts, kept by term. */
public final class TermCounts {
    private static final int BLOCK = 512;

    private final int rows;
    private final Map<String, Postings> byTerm = new HashMap<>();

    /** The rows that have a term, ascending, each followed by its count. */
    private static final class Postings {
        int[] pairs = new int[2];
        int size;

        void add(int row) {
            if (size == 0 || pairs[2 * size - 2] != row) {
                pairs = 2 * size == pairs.length ? Arrays.copyOf(pairs, 2 * pairs.length) : pairs;
                pairs[2 * size++] = row;
            }
            pairs[2 * size - 1]++;
        }
    }

    /** Several threads call {@code terms}, for a row each. */
    public TermCounts(int rows, IntFunction<List<String>> terms, Context context) {
        this.rows = rows;
        for (int from = 0; from < rows; from += BLOCK * context.threads()) {
            int first = from;
            int row = from;
            for (List<List<String>> block : context.parallel(
                    Math.min(context.threads(), 1 + (rows - from - 1) / BLOCK),
                    job -> IntStream.range(first + job * BLOCK, Math.min(rows, first + (job + 1) * BLOCK))
                            .mapToObj(one -> {
                                context.checkCancelled();
                                return terms.apply(one);
                            })
                            .toList())) {
                for (List<String> text : block) {
                    for (String term : text) {
                        byTerm.computeIfAbsent(term, unseen -> new Postings()).add(row);
                    }
                    row++;
                }
            }
        }
    }

    /** In how many rows a term occurs. */
    public int rowsWith(String term) {
        Postings postings = byTerm.get(term);
        return postings == null ? 0 : postings.size;
    }

    /** Those in a number of rows within two bounds: the most widespread first, and then by spelling. */
    public List<String> terms(int leastRows, long mostRows) {
        return byTerm.entrySet().stream()
                .filter(term -> term.getValue().size >= leastRows && term.getValue().size <= mostRows)
                .sorted(Comparator.<Map.Entry<String, Postings>>comparingInt(term -> -term.getValue().size)
                        .thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getKey)
                .toList();
    }

    public Column.Numeric column(String term) {
        Postings postings = byTerm.getOrDefault(term, new Postings());
        int[] holders = new int[postings.size];
        double[] counts = new double[postings.size];
        Arrays.setAll(holders, at -> postings.pairs[2 * at]);
        Arrays.setAll(counts, at -> postings.pairs[2 * at + 1]);
        return Column.Numeric.sparse(rows, holders, counts);
    }
}
