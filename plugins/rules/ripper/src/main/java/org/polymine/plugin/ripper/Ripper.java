package org.polymine.plugin.ripper;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.progress.Progress;
import org.polymine.kernels.rules.Draft;
import org.polymine.kernels.rules.RuleSets;
import org.polymine.kernels.rules.TrainingRows;

/**
 * RIPPER (Cohen 1995). From the rarest class up, it grows and prunes rules until their description length stops
 * falling, then tries to better each rule in a few passes. The commonest class needs no rules.
 *
 * <p>Each rule takes time in rows x columns x conditions; memory is one int for each cell.
 *
 * <p>Pruning rates a rule by Laplace's estimate of its precision, where the paper uses (p - n) / (p + n).
 */
@Component
public final class Ripper implements Algorithm<Ripper.Params> {
    /** A row counts as many times as its weight. */
    public record Params(
            @Param(
                    help = "How many times the rules of each class are optimised.",
                    defaultValue = "2",
                    range = "[0, 20]",
                    search = {"5"})
            int passes,

            @Param(
                    help = "The least number of rows of its class that a rule must cover while it grows.",
                    defaultValue = "2",
                    range = "[1, )",
                    search = {"10"})
            int minRows) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "ripper",
                "RIPPER rules",
                "Learns a short, ordered list of if-then rules that predicts a class from numbers and categories.",
                MiningFunction.CLASSIFICATION,
                Set.of(
                        Capability.NUMERIC_INPUTS,
                        Capability.NOMINAL_INPUTS,
                        Capability.MISSING_VALUES,
                        Capability.WEIGHTS),
                "W. W. Cohen, Fast effective rule induction, ICML 1995");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        TrainingRows data = new TrainingRows(input);
        int[] all = data.all();
        List<Attribute> attributes =
                context.parallel(data.inputs().size(), index -> new Attribute(data, index)).stream()
                        .filter(attribute -> attribute.testCount(all) > 0)
                        .toList();
        double[] classWeights = data.classWeights(all);
        List<Integer> rarestFirst = IntStream.range(0, data.classCount())
                .filter(label -> classWeights[label] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(label -> classWeights[label]))
                .toList();
        Progress progress = new Progress(context, 0, 1);
        double step = 1.0 / (params.passes() + 1) / (rarestFirst.size() - 1);
        List<Draft> drafts = new ArrayList<>();
        int[] left = all;
        for (int label : rarestFirst.subList(0, rarestFirst.size() - 1)) {
            ClassRules learner = new ClassRules(data, attributes, left, label, params, context);
            List<Clause> rules = learner.learn(() -> progress.advance(step));
            rules.forEach(rule -> drafts.add(new Draft("", rule.conditions(), label)));
            left = learner.uncovered(rules);
        }
        return RuleSets.decisionList(data, drafts, context);
    }
}
