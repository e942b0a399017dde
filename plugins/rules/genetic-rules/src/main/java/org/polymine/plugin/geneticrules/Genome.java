package org.polymine.plugin.geneticrules;

import java.util.BitSet;
import java.util.Collections;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.random.RandomGenerator;

/**
 * The conditions of one rule.
 *
 * @param genes by the position of their locus; none is empty, and none is ever changed
 */
record Genome(SortedMap<Integer, BitSet> genes) {
    static final Genome BLANK = new Genome(Collections.emptySortedMap());

    /** An empty gene takes the locus out of the rule. */
    Genome with(int locus, BitSet gene) {
        SortedMap<Integer, BitSet> changed = new TreeMap<>(genes);
        changed.compute(locus, (position, old) -> gene.isEmpty() ? null : gene);
        return new Genome(changed);
    }

    BitSet gene(int locus) {
        return genes.getOrDefault(locus, new BitSet());
    }

    /** Uniform crossover: each locus is as in one parent or the other. */
    Genome crossed(Genome mate, RandomGenerator random) {
        Set<Integer> loci = new TreeSet<>(genes.keySet());
        loci.addAll(mate.genes.keySet());
        Genome child = this;
        for (int locus : loci) {
            child = random.nextBoolean() ? child.with(locus, mate.gene(locus)) : child;
        }
        return child;
    }
}
