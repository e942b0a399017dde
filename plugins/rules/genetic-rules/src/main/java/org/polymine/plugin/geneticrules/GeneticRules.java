package org.polymine.plugin.geneticrules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.RefusedException;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.bins.Bins;
import org.polymine.kernels.bins.EntropyCuts;
import org.polymine.kernels.rules.Draft;
import org.polymine.kernels.rules.Levels;
import org.polymine.kernels.rules.RuleSets;
import org.polymine.kernels.rules.TrainingRows;
import org.polymine.kernels.words.Phrases;

/**
 * A decision list in which each rule is bred by a genetic algorithm on the rows that the earlier rules leave, as in
 * HIDER (Aguilar-Ruiz, Riquelme and Toro 2003). Time is rules x generations x population x rows at worst.
 *
 * <p>Unlike HIDER, bounds are chosen from fixed cuts, fitness is an m-estimate of precision, and the list ends when the
 * best rule saves fewer bits than it takes to state.
 */
@Component
public final class GeneticRules implements Algorithm<GeneticRules.Params> {
    private static final int EVEN_BINS = 16;

    /** Every child's rating is remembered while its rule is bred. */
    private static final long MAX_CHILDREN = 1_000_000;

    /** A row counts as many times as its weight. */
    public record Params(
            @Param(
                    help = "How many rules compete in each generation.",
                    defaultValue = "60",
                    range = "[2, )",
                    search = {"200"})
            int population,

            @Param(
                    help = "How many generations each rule is bred for.",
                    defaultValue = "40",
                    range = "[1, )",
                    search = {"120"})
            int generations,

            @Param(
                    help = "The chance that a child has two parents.",
                    defaultValue = "0.6",
                    range = "[0, 1]",
                    advanced = true)
            double crossover,

            @Param(
                    help = "The chance that a child has one condition added, changed or dropped.",
                    defaultValue = "0.7",
                    range = "[0, 1]",
                    advanced = true)
            double mutation,

            @Param(help = "The most rules to breed.", defaultValue = "100", range = "[1, )")
            int maxRules) {
        public Params {
            if ((long) population * generations > MAX_CHILDREN) {
                throw new RefusedException("The population times the generations may be at most "
                        + Phrases.count(MAX_CHILDREN, "rule") + ". Lower one of them.");
            }
        }
    }

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "genetic-rules",
                "Genetic rule search",
                "Breeds an ordered list of if-then rules by selection, crossover and mutation.",
                MiningFunction.CLASSIFICATION,
                Set.of(
                        Capability.NUMERIC_INPUTS,
                        Capability.NOMINAL_INPUTS,
                        Capability.MISSING_VALUES,
                        Capability.WEIGHTS),
                "J. S. Aguilar-Ruiz, J. C. Riquelme and M. Toro, Evolutionary learning of hierarchical decision rules, IEEE Transactions on Systems, Man, and Cybernetics B 33, 2003");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        TrainingRows data = new TrainingRows(input);
        EntropyCuts cuts = data.entropyCuts(context);
        List<Locus> loci = Levels.of(
                        data,
                        (type, values) ->
                                Bins.ofEqualWeight(type, values, EVEN_BINS).with(cuts.atLeastTwoBins(type, values)),
                        context)
                .stream()
                .map(levels -> new Locus(data, levels))
                .toList();
        BitSet left = new BitSet();
        left.set(0, data.size());
        List<Draft> drafts = new ArrayList<>();
        while (drafts.size() < params.maxRules()
                && !loci.isEmpty()
                && left.stream().map(data::classOf).distinct().limit(2).count() > 1) {
            Fitness fitness = new Fitness(data, loci, left);
            Fitness.Rated best =
                    new Evolution(loci, fitness, left, params, context.random(drafts.size())).fittest(context);
            if (!best.pays()) {
                break;
            }
            drafts.add(new Draft(
                    "",
                    best.genome().genes().entrySet().stream()
                            .flatMap(gene -> loci.get(gene.getKey()).conditions(gene.getValue()).stream())
                            .toList(),
                    best.label()));
            left.andNot(fitness.cover(best.genome()));
            context.progress(1 - (double) left.cardinality() / data.size());
        }
        return RuleSets.decisionList(data, drafts, context)
                .withWarnings(
                        drafts.size() == params.maxRules()
                                ? List.of("The search stopped at max-rules. Raise it to cover the rows that are left.")
                                : List.of());
    }
}
