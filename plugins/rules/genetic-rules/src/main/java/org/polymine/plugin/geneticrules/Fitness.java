package org.polymine.plugin.geneticrules;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.polymine.kernels.bins.Weights;
import org.polymine.kernels.rules.TrainingRows;
import org.polymine.kernels.statistics.Information;

/** Rates rules on the rows that earlier rules have left. */
final class Fitness {
    /** Neighbouring tests say much the same, so a rule is charged only this share of the bits that state it. */
    private static final double REDUNDANCY = 0.5;

    /** A rule's precision is rated as though each of its bits were this much of a wrong row. */
    private static final double ROWS_PER_BIT = 0.1;

    private final TrainingRows data;
    private final List<Locus> loci;
    private final BitSet left;
    private final double[] classWeights;
    private final double total;
    private final double present;
    private final Map<Genome, Rated> known = new HashMap<>();

    /**
     * A rule with its class.
     *
     * @param pays whether it saves more bits than it takes
     */
    record Rated(Genome genome, int label, boolean pays, double fitness) {}

    Fitness(TrainingRows data, List<Locus> loci, BitSet left) {
        this.data = data;
        this.loci = loci;
        this.left = left;
        this.classWeights = tally(left);
        this.total = Arrays.stream(classWeights).sum();
        this.present = (double)
                Arrays.stream(classWeights).filter(weight -> weight > 0).count();
    }

    BitSet cover(Genome genome) {
        BitSet cover = (BitSet) left.clone();
        genome.genes().forEach((locus, gene) -> loci.get(locus).narrow(cover, gene));
        return cover;
    }

    Rated of(Genome genome) {
        return known.computeIfAbsent(genome, this::rate);
    }

    /** A rule that pays is rated by the m-estimate of its precision; one that does not, below zero, by its shortfall. */
    private Rated rate(Genome genome) {
        double[] covered = tally(cover(genome));
        int label = Weights.heaviest(covered);
        double right = covered[label];
        double wrong = Arrays.stream(covered).sum() - right;
        double others = total - classWeights[label];
        double saved = right / (right + wrong) > classWeights[label] / total
                ? Information.of(classWeights[label], others)
                        - Information.of(right, wrong)
                        - Information.of(classWeights[label] - right, others - wrong)
                : 0;
        double cost = genome.genes().entrySet().stream()
                .mapToDouble(gene ->
                        Information.log2(loci.size()) + loci.get(gene.getKey()).bits(gene.getValue()))
                .sum();
        if (genome.genes().isEmpty() || saved <= REDUNDANCY * cost) {
            return new Rated(genome, label, false, cost > 0 ? saved / (REDUNDANCY * cost) - 1 : -1);
        }
        double imagined = Math.sqrt(total);
        return new Rated(
                genome, label, true, (right + imagined / present) / (right + wrong + imagined + ROWS_PER_BIT * cost));
    }

    private double[] tally(BitSet rows) {
        double[] sums = new double[data.classCount()];
        long[] words = rows.toLongArray();
        for (int word = 0; word < words.length; word++) {
            for (long rest = words[word]; rest != 0; rest &= rest - 1) {
                int row = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                sums[data.classOf(row)] += data.weight(row);
            }
        }
        return sums;
    }
}
