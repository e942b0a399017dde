package org.polymine.kernels.description;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The rows that share each value of one column or more, for asking what those columns determine. Rows with a gap are left out. */
public final class Blocks {
    private final int[] rows;
    private final int[] starts;

    private Blocks(int[] rows, int[] starts) {
        this.rows = rows;
        this.starts = starts;
    }

    public static Blocks of(Facet facet) {
        return new Blocks(IntStream.range(0, facet.rows()).toArray(), new int[] {0, facet.rows()}).split(facet);
    }

    /** By a further column. */
    public Blocks split(Facet facet) {
        int[] sorted = new int[rows.length];
        IntStream.Builder newStarts = IntStream.builder();
        int[] counts = new int[facet.size() + 1];
        int[] next = new int[facet.size()];
        int filled = 0;
        for (int block = 0; block < size(); block++) {
            for (int at = starts[block]; at < starts[block + 1]; at++) {
                counts[facet.code(rows[at])]++;
            }
            for (int at = starts[block]; at < starts[block + 1]; at++) {
                int code = facet.code(rows[at]);
                if (code < facet.size()) {
                    if (counts[code] > 0) {
                        newStarts.add(filled);
                        next[code] = filled;
                        filled += counts[code];
                        counts[code] = 0;
                    }
                    sorted[next[code]++] = rows[at];
                }
            }
        }
        return new Blocks(sorted, newStarts.add(filled).build().toArray());
    }

    public int size() {
        return starts.length - 1;
    }

    /** Those of some columns that no two rows refute, when these blocks are split by {@code partner}. It ends once all are refuted. */
    public List<Facet> unrefuted(Facet partner, List<Facet> candidates) {
        List<Facet> left = new ArrayList<>(candidates);
        Map<Integer, Integer> latest = new HashMap<>();
        for (int block = 0; block < size() && !left.isEmpty(); block++) {
            latest.clear();
            for (int at = starts[block]; at < starts[block + 1] && !left.isEmpty(); at++) {
                int row = rows[at];
                Integer earlier = latest.put(partner.code(row), row);
                if (earlier != null && partner.code(row) < partner.size()) {
                    left.removeIf(facet -> facet.code(row) != facet.code(earlier)
                            && Math.max(facet.code(row), facet.code(earlier)) < facet.size());
                }
            }
        }
        return left;
    }

    /**
     * How well the blocks predict a column, by the measures of Piatetsky-Shapiro and Matheus (1993).
     *
     * @param exceptions the fewest rows without which each block has one value
     * @param agreement their pdep: the chance that a row agrees with one drawn from its block
     * @param mu the share of wrong guesses that the blocks save, beyond what as many random blocks would
     * @param evidence that so many blocks are pure, which holds however many values there are
     */
    public record Determination(int rows, int blocks, int exceptions, double agreement, double mu, double evidence) {
        private static final double MOST_EXCEPTIONS = 0.01;
        private static final double LEAST_MU = 0.9;

        /** With few exceptions or none. A column that is nearly a key determines everything, which says nothing. */
        public boolean isFunctional() {
            return blocks <= rows / 2 && exceptions <= MOST_EXCEPTIONS * rows && mu >= LEAST_MU;
        }
    }

    public Determination determine(Facet facet) {
        int[] counts = new int[facet.size() + 1];
        int[] totals = new int[facet.size()];
        int known = 0;
        int blocks = 0;
        int exceptions = 0;
        int pure = 0;
        int impure = 0;
        int pureRows = 0;
        double agreeing = 0;
        for (int block = 0; block < size(); block++) {
            for (int at = starts[block]; at < starts[block + 1]; at++) {
                counts[facet.code(rows[at])]++;
            }
            int size = 0;
            int most = 0;
            double squares = 0;
            for (int at = starts[block]; at < starts[block + 1]; at++) {
                int code = facet.code(rows[at]);
                if (code < totals.length) {
                    size += counts[code];
                    totals[code] += counts[code];
                    most = Math.max(most, counts[code]);
                    squares += (double) counts[code] * counts[code];
                    counts[code] = 0;
                }
            }
            known += size;
            blocks += Integer.signum(size);
            exceptions += size - most;
            agreeing += squares / Math.max(1, size);
            if (most < size) {
                impure++;
            } else if (size > 1) {
                pure++;
                pureRows += size;
            }
        }
        double commonest = Arrays.stream(totals).max().orElse(0);
        if (commonest == known || blocks == known) {
            return new Determination(known, blocks, exceptions, 1, 0, 0);
        }
        double byChance = Arrays.stream(totals)
                        .mapToDouble(count -> (double) count * count)
                        .sum()
                / known
                / known;
        double mu = 1 - (1 - agreeing / known) / (1 - byChance) * (known - 1) / (known - blocks);
        double evidence = -pure * Math.log(byChance)
                - (pureRows - 2.0 * pure) * Math.log(commonest / known)
                - Tails.logChoose((long) pure + impure, impure);
        return new Determination(known, blocks, exceptions, agreeing / known, Math.max(0, mu), Math.max(0, evidence));
    }
}
