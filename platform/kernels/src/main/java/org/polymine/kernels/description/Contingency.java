package org.polymine.kernels.description;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.apache.commons.numbers.gamma.LogGamma;
import org.polymine.kernels.statistics.Information;

/** The counts of rows by the groups of two columns, where both are known. */
public final class Contingency {
    /** Up to this kurtosis, sums of ranks have tails no longer than the normal's. Uniform ranks have 1.8. */
    private static final double EVEN_RANKS = 2.2;

    /** Beyond so many rows, counting the pairs that are in order shows nothing that Spearman's test does not. */
    private static final int FEW_ROWS = 30;

    private final int[] counts;
    private final int[] across;
    private final int[] down;
    private final int total;

    /** The counts of the first column's first group come first. */
    public Contingency(int[] counts, int width) {
        this.counts = counts;
        this.across = new int[counts.length / width];
        this.down = new int[width];
        int sum = 0;
        for (int x = 0; x < across.length; x++) {
            for (int y = 0; y < width; y++) {
                across[x] += counts[x * width + y];
                down[y] += counts[x * width + y];
            }
            sum += across[x];
        }
        this.total = sum;
    }

    public static Contingency of(Facet x, Facet y) {
        return within(x, y, row -> 0, 1).get(0);
    }

    /** A table for each stratum. A row whose stratum is {@code strata} is in none. */
    public static List<Contingency> within(Facet x, Facet y, IntUnaryOperator stratum, int strata) {
        int height = x.size();
        int width = y.size();
        int[][] counts = new int[strata + 1][height * width];
        for (int row = 0; row < x.rows(); row++) {
            if (x.code(row) < height && y.code(row) < width) {
                counts[stratum.applyAsInt(row)][x.code(row) * width + y.code(row)]++;
            }
        }
        return Arrays.stream(counts, 0, strata)
                .map(each -> new Contingency(each, width))
                .toList();
    }

    public Contingency plus(Contingency other) {
        return combined(other, 1);
    }

    public Contingency minus(Contingency other) {
        return combined(other, -1);
    }

    private Contingency combined(Contingency other, int sign) {
        int[] sums = new int[counts.length];
        Arrays.setAll(sums, cell -> counts[cell] + sign * other.counts[cell]);
        return new Contingency(sums, down.length);
    }

    public int total() {
        return total;
    }

    public int count(int x, int y) {
        return counts[x * down.length + y];
    }

    public int countOfX(int x) {
        return across[x];
    }

    public int countOfY(int y) {
        return down[y];
    }

    /** If the columns were independent. */
    public double expected(int x, int y) {
        return total == 0 ? 0 : (double) across[x] * down[y] / total;
    }

    /**
     * How far one table or several lie from independence.
     *
     * @param pearson times (n - 1) / n, so that by chance its mean is the freedom even in a sparse table
     * @param likelihood the G statistic
     */
    public record Fit(double pearson, double likelihood, int freedom) {
        /** The test of independence within strata. */
        public static Fit of(List<Contingency> strata) {
            return strata.stream()
                    .map(Contingency::fit)
                    .reduce(
                            new Fit(0, 0, 0),
                            (one, other) -> new Fit(
                                    one.pearson + other.pearson,
                                    one.likelihood + other.likelihood,
                                    one.freedom + other.freedom));
        }

        /** Rare categories inflate Pearson's statistic, and small cells G, so the smaller is taken. */
        public double evidence() {
            return Tails.chiSquared(Math.min(pearson, likelihood), freedom);
        }

        /** The part of G that chance does not give. */
        public double excess() {
            return Math.max(0, likelihood - freedom);
        }
    }

    public Fit fit() {
        int freedom = Math.max(0, present(across) - 1) * Math.max(0, present(down) - 1);
        if (freedom == 0) {
            return new Fit(0, 0, 0);
        }
        double ratios = 0;
        double bits = Information.term(total);
        for (int x = 0; x < across.length; x++) {
            bits -= Information.term(across[x]);
            for (int y = 0; y < down.length; y++) {
                double count = count(x, y);
                if (count > 0) {
                    ratios += count * count / ((double) across[x] * down[y]);
                    bits += Information.term(count);
                }
            }
        }
        for (int count : down) {
            bits -= Information.term(count);
        }
        return new Fit((total - 1) * (ratios - 1), 2 * Math.log(2) * bits, freedom);
    }

    private static int present(int[] margin) {
        int present = 0;
        for (int count : margin) {
            present += Integer.signum(count);
        }
        return present;
    }

    /**
     * How two columns go together.
     *
     * @param strength from 0 to 1: the greatest of Cramér's V, the correlation ratio and the correlation of ranks
     * @param trend that correlation, or 0 unless both columns are ordered
     */
    public record Association(double evidence, double strength, double trend) {}

    /** Ranks show a steady rise sooner than the table's cells do, so both are tested, at half the level each. */
    public Association association(boolean xOrdered, boolean yOrdered) {
        Fit fit = fit();
        if (fit.freedom() == 0) {
            return new Association(0, 0, 0);
        }
        double cramer =
                beyondChance(fit.pearson(), fit.freedom()) / Math.sqrt(Math.min(present(across), present(down)) - 1);
        if (!xOrdered && !yOrdered) {
            return new Association(fit.evidence(), cramer, 0);
        } else if (!yOrdered) {
            return transposed().association(false, true);
        }
        double[] ranksOfX = ranks(across);
        double[] ranksOfY = ranks(down);
        double[] means = meanRanksOfY();
        double trend = 0;
        double between = 0;
        for (int x = 0; x < across.length; x++) {
            trend += across[x] * ranksOfX[x] * means[x] / total;
            between += across[x] * means[x] * means[x] / total;
        }
        // Spearman's test, or that of Kruskal and Wallis.
        double statistic = (total - 1) * (xOrdered ? trend * trend : between);
        int freedom = xOrdered ? 1 : present(across) - 1;
        boolean sound = isEven(down, ranksOfY) || (xOrdered && isEven(across, ranksOfX));
        double ofRanks = Math.max(
                sound ? Tails.chiSquared(statistic, freedom) : 0,
                xOrdered && total <= FEW_ROWS ? ofOrder(trend > 0) : 0);
        return new Association(
                Math.max(fit.evidence(), ofRanks) - Math.log(2),
                Math.max(cramer, beyondChance(statistic, freedom)),
                xOrdered ? trend : 0);
    }

    /**
     * Chi-squared cannot exceed the rows, so it passes over even a perfect law in a few. This bounds Kendall's exact test: of the n! orders,
     * at most (n - 1 + d choose d) have no more than d pairs the wrong way round. Ties count as wrong.
     */
    private double ofOrder(boolean rising) {
        int wrong = total * (total - 1) / 2;
        for (int cell = 0; cell < counts.length; cell++) {
            int y = cell % down.length;
            for (int later = cell - y + down.length; later < counts.length && counts[cell] > 0; later++) {
                if (rising ? later % down.length > y : later % down.length < y) {
                    wrong -= counts[cell] * counts[later];
                }
            }
        }
        return LogGamma.value(total + 1.0) - Tails.logChoose(total - 1L + wrong, wrong) - Math.log(2);
    }

    private double beyondChance(double statistic, int freedom) {
        return Math.sqrt(Math.max(0, statistic - freedom) / (total - 1));
    }

    /** For each group of the first column, the mean standardised rank of the second. */
    public double[] meanRanksOfY() {
        double[] ranks = ranks(down);
        double[] means = new double[across.length];
        for (int x = 0; x < across.length; x++) {
            for (int y = 0; y < down.length && across[x] > 0; y++) {
                means[x] += count(x, y) * ranks[y] / across[x];
            }
        }
        return means;
    }

    public Contingency transposed() {
        int[] turned = new int[counts.length];
        Arrays.setAll(turned, cell -> count(cell % across.length, cell / across.length));
        return new Contingency(turned, across.length);
    }

    /** Mid-ranks, with mean 0 and variance 1. */
    private double[] ranks(int[] margin) {
        double[] ranks = new double[margin.length];
        double below = -total / 2.0;
        double squares = 0;
        for (int group = 0; group < margin.length; group++) {
            ranks[group] = below + margin[group] / 2.0;
            below += margin[group];
            squares += margin[group] * ranks[group] * ranks[group];
        }
        double deviation = Math.sqrt(squares / total);
        Arrays.setAll(ranks, group -> ranks[group] / deviation);
        return ranks;
    }

    private boolean isEven(int[] margin, double[] ranks) {
        double fourth = 0;
        for (int group = 0; group < margin.length; group++) {
            double square = ranks[group] * ranks[group];
            fourth += margin[group] * square * square;
        }
        return fourth <= EVEN_RANKS * total;
    }
}
