package org.polymine.plugin.sample;

import java.util.Arrays;
import java.util.Comparator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Groups of rows, from each of which a number is drawn. */
final class Strata {
    private final int[][] rows;

    /** Each row's code is from 0 to {@code count - 1}. */
    Strata(int[] codes, int count) {
        int[] sizes = new int[count];
        Arrays.stream(codes).forEach(code -> sizes[code]++);
        int[][] all = Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new);
        for (int row = codes.length - 1; row >= 0; row--) {
            all[codes[row]][--sizes[codes[row]]] = row;
        }
        rows = Arrays.stream(all).filter(stratum -> stratum.length > 0).toArray(int[][]::new);
    }

    /** Claims that keep the strata's shares. */
    double[] sizes() {
        return Arrays.stream(rows).mapToDouble(stratum -> stratum.length).toArray();
    }

    /** Claims that give each stratum the same expected weight. */
    double[] levelling(double[] weights) {
        return Arrays.stream(rows)
                .mapToDouble(stratum -> stratum.length
                        / Arrays.stream(stratum)
                                .mapToDouble(row -> weights[row])
                                .sum())
                .toArray();
    }

    /** The largest sample in which every stratum can meet its claim. */
    int most(double[] claims) {
        double total = Arrays.stream(claims).sum();
        return (int) Math.round(IntStream.range(0, rows.length)
                .mapToDouble(stratum -> rows[stratum].length * total / claims[stratum])
                .min()
                .orElseThrow());
    }

    /** Ascending rows, shared out in proportion to the claims, with at least one from every stratum. */
    int[] draw(int size, double[] claims, RandomGenerator random) {
        int[] quotas = quotas(size, claims);
        IntStream.Builder drawn = IntStream.builder();
        for (int stratum = 0; stratum < rows.length; stratum++) {
            int[] pool = rows[stratum].clone();
            for (int used = 0; used < Math.min(quotas[stratum], pool.length); used++) {
                int chosen = used + random.nextInt(pool.length - used);
                int row = pool[chosen];
                pool[chosen] = pool[used];
                pool[used] = row;
                drawn.add(row);
            }
        }
        return drawn.build().sorted().toArray();
    }

    /** By largest remainders. */
    private static int[] quotas(int size, double[] claims) {
        double total = Arrays.stream(claims).sum();
        double[] due = Arrays.stream(claims).map(claim -> size * claim / total).toArray();
        int[] quotas =
                Arrays.stream(due).mapToInt(share -> Math.max(1, (int) share)).toArray();
        Comparator<Integer> byRemainder = Comparator.comparingDouble(stratum -> due[stratum] - quotas[stratum]);
        int given = Arrays.stream(quotas).sum();
        for (; given < size; given++) {
            quotas[IntStream.range(0, due.length).boxed().max(byRemainder).orElseThrow()]++;
        }
        for (; given > Math.max(size, due.length); given--) {
            quotas[
                    IntStream.range(0, due.length)
                            .filter(stratum -> quotas[stratum] > 1)
                            .boxed()
                            .min(byRemainder)
                            .orElseThrow()]--;
        }
        return quotas;
    }
}
