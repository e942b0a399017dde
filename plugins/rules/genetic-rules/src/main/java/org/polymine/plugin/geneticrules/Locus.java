package org.polymine.plugin.geneticrules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Ints;
import org.polymine.api.RuleSet.Among;
import org.polymine.api.RuleSet.Condition;
import org.polymine.kernels.bins.Weights;
import org.polymine.kernels.rules.Levels;
import org.polymine.kernels.rules.TrainingRows;
import org.polymine.kernels.statistics.Information;

/** One input's place in a genome. Its gene is the set of levels that a rule admits: a run of intervals, or any labels. */
final class Locus {
    /** Only a column's commonest labels can be named, which bounds the memory and keeps rules readable. */
    private static final int MAX_LABELS = 64;

    private final Levels levels;

    /** The code of each allele; alleles are numbered from 0. */
    private final int[] codes;

    private final int[] alleles;

    /** The rows of each allele; for intervals, with those of all lower ones. */
    private final BitSet[] rows;

    Locus(TrainingRows data, Levels levels) {
        this.levels = levels;
        int[] byRow = IntStream.range(0, data.size()).map(levels::code).toArray();
        this.codes = levels.isOrdered()
                ? IntStream.range(0, levels.count()).toArray()
                : Weights.commonestFirst(
                                data.inputs().get(levels.input()).labels(),
                                Weights.byCode(byRow, levels.count(), data.weights()))
                        .stream()
                        .limit(MAX_LABELS)
                        .mapToInt(Integer::intValue)
                        .sorted()
                        .toArray();
        this.alleles = Arrays.stream(byRow)
                .map(code -> Math.max(-1, Arrays.binarySearch(codes, code)))
                .toArray();
        this.rows = Stream.generate(BitSet::new).limit(codes.length).toArray(BitSet[]::new);
        IntStream.range(0, data.size()).filter(row -> alleles[row] >= 0).forEach(row -> rows[alleles[row]].set(row));
        for (int allele = 1; levels.isOrdered() && allele < rows.length; allele++) {
            rows[allele].or(rows[allele - 1]);
        }
    }

    /** A gene that admits a row; empty where its value is missing or too rare. */
    BitSet around(int row, RandomGenerator random) {
        int own = alleles[row];
        if (own < 0) {
            return new BitSet();
        } else if (!levels.isOrdered()) {
            return run(own, own);
        }
        int last = codes.length - 1;
        return own == 0 || (own < last && random.nextBoolean())
                ? run(0, random.nextInt(own, last))
                : run(random.nextInt(1, own + 1), last);
    }

    /** Moves one bound, mostly by little, or lets one label in or out. Empty where the gene no longer tests anything. */
    BitSet mutated(BitSet gene, RandomGenerator random) {
        BitSet changed = (BitSet) gene.clone();
        if (levels.isOrdered()) {
            int low = gene.nextSetBit(0);
            int high = gene.length() - 1;
            int step = (random.nextBoolean() ? 1 : -1) * (1 + random.nextInt(random.nextBoolean() ? 2 : codes.length));
            changed = random.nextBoolean()
                    ? run(Math.max(0, Math.min(high, low + step)), high)
                    : run(low, Math.max(low, Math.min(codes.length - 1, high + step)));
        } else {
            changed.flip(random.nextInt(codes.length));
        }
        return changed.cardinality() == codes.length ? new BitSet() : changed;
    }

    private static BitSet run(int low, int high) {
        BitSet gene = new BitSet();
        gene.set(low, high + 1);
        return gene;
    }

    /** Clears the rows that a gene does not admit. */
    void narrow(BitSet cover, BitSet gene) {
        if (levels.isOrdered()) {
            cover.and(rows[gene.length() - 1]);
            if (!gene.get(0)) {
                cover.andNot(rows[gene.nextSetBit(0) - 1]);
            }
        } else {
            BitSet admitted = new BitSet();
            gene.stream().forEach(allele -> admitted.or(rows[allele]));
            cover.and(admitted);
        }
    }

    /** The bits needed to state a gene, given its input. */
    double bits(BitSet gene) {
        int named = gene.cardinality();
        return levels.isOrdered()
                ? conditions(gene).size() * Information.log2(codes.length)
                : Information.of(named, (double) codes.length - named);
    }

    List<Condition> conditions(BitSet gene) {
        if (!levels.isOrdered()) {
            return List.of(new Among(
                    levels.input(),
                    Ints.of(gene.stream().map(allele -> codes[allele]).toArray())));
        }
        List<Condition> bounds = new ArrayList<>();
        if (!gene.get(0)) {
            bounds.add(levels.above(gene.nextSetBit(0) - 1));
        }
        if (gene.length() < codes.length) {
            bounds.add(levels.upTo(gene.length() - 1));
        }
        return bounds;
    }
}
