package org.polymine.plugin.geneticrules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import org.polymine.api.Context;

/** Breeds one rule, by tournaments, uniform crossover and mutation. The fittest always survives. */
final class Evolution {
    private static final int TOURNAMENT = 3;
    private static final int FIRST_GENES = 2;
    private static final Comparator<Fitness.Rated> BY_FITNESS = Comparator.comparingDouble(Fitness.Rated::fitness);

    private final List<Locus> loci;
    private final Fitness fitness;
    private final int[] rows;
    private final GeneticRules.Params params;
    private final RandomGenerator random;

    Evolution(List<Locus> loci, Fitness fitness, BitSet left, GeneticRules.Params params, RandomGenerator random) {
        this.loci = loci;
        this.fitness = fitness;
        this.rows = left.stream().toArray();
        this.params = params;
        this.random = random;
    }

    Fitness.Rated fittest(Context context) {
        List<Fitness.Rated> population = new ArrayList<>();
        while (population.size() < params.population()) {
            context.checkCancelled();
            population.add(fitness.of(founder()));
        }
        for (int generation = 0; generation < params.generations(); generation++) {
            List<Fitness.Rated> children = new ArrayList<>(List.of(Collections.max(population, BY_FITNESS)));
            while (children.size() < params.population()) {
                context.checkCancelled();
                Genome child = parent(population);
                child = random.nextDouble() < params.crossover() ? child.crossed(parent(population), random) : child;
                children.add(fitness.of(random.nextDouble() < params.mutation() ? mutated(child) : child));
            }
            population = children;
        }
        return simplified(Collections.max(population, BY_FITNESS));
    }

    /** It starts from a row, so that it covers something. */
    private Genome founder() {
        int row = rows[random.nextInt(rows.length)];
        Genome genome = Genome.BLANK;
        for (int genes = 1 + random.nextInt(FIRST_GENES); genes > 0; genes--) {
            int locus = random.nextInt(loci.size());
            genome = genome.with(locus, loci.get(locus).around(row, random));
        }
        return genome;
    }

    private Genome parent(List<Fitness.Rated> population) {
        return random.ints(TOURNAMENT, 0, population.size())
                .mapToObj(population::get)
                .max(BY_FITNESS)
                .orElseThrow()
                .genome();
    }

    /** Sets a gene afresh, changes one, or now and then drops one. */
    private Genome mutated(Genome genome) {
        if (genome.genes().isEmpty() || random.nextBoolean()) {
            int locus = random.nextInt(loci.size());
            return genome.with(locus, loci.get(locus).around(rows[random.nextInt(rows.length)], random));
        }
        int locus = List.copyOf(genome.genes().keySet())
                .get(random.nextInt(genome.genes().size()));
        return genome.with(
                locus, random.nextInt(4) == 0 ? new BitSet() : loci.get(locus).mutated(genome.gene(locus), random));
    }

    /** Drops the genes that only rode along. */
    private Fitness.Rated simplified(Fitness.Rated rule) {
        Fitness.Rated best = rule;
        for (int locus : rule.genome().genes().keySet()) {
            Fitness.Rated shorter = fitness.of(best.genome().with(locus, new BitSet()));
            best = shorter.fitness() >= best.fitness() ? shorter : best;
        }
        return best;
    }
}
