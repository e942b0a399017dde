package org.polymine.plugin.expertrules;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.RuleSet;
import org.polymine.kernels.rules.Draft;
import org.polymine.kernels.rules.RuleSets;
import org.polymine.kernels.rules.TrainingRows;

/**
 * Votes by which the class that most fired rules name always wins. Every rule gives each class the same base, and its
 * own class one vote more, so the training rows can set the bases, and with them the probabilities, but not the winner.
 */
final class Ballots {
    /** So small that it only breaks ties, even summed over the most rules that there can be. */
    private static final double TIE_BREAK = 1e-5;

    /** The base of a rule that is no better than chance. */
    private static final double MAX_BASE = 10;

    private Ballots() {}

    /** Of classes with equally many rules, the one whose rules rank higher wins: by accuracy, then by order. */
    static RuleSet cast(RuleSet measured, List<Draft> drafts, TrainingRows data) {
        double[] classWeights = data.classWeights(data.all());
        BitSet standing = new BitSet();
        IntStream.range(0, classWeights.length)
                .filter(label -> classWeights[label] > 0)
                .forEach(standing::set);
        drafts.forEach(draft -> standing.set(draft.label()));
        double[] accuracies = measured.rules().stream()
                .mapToDouble(rule -> accuracy(
                        rule, measured.weight() / Arrays.stream(classWeights).sum()))
                .toArray();
        List<Integer> ranked = IntStream.range(0, drafts.size())
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -accuracies[index]))
                .toList();
        double[] bonus = new double[drafts.size()];
        IntStream.range(0, bonus.length)
                .forEach(rank -> bonus[ranked.get(rank)] = TIE_BREAK * (1 - (double) rank / bonus.length));
        return RuleSets.withVotes(measured, index -> {
            // With this base, a rule that fires alone gives its class a probability equal to its accuracy.
            double excess = accuracies[index] * standing.cardinality() - 1;
            double base = excess > 0 ? Math.min(MAX_BASE, (1 - accuracies[index]) / excess) : MAX_BASE;
            double[] votes = new double[classWeights.length];
            standing.stream().forEach(label -> votes[label] = base);
            votes[drafts.get(index).label()] += 1 + bonus[index];
            return votes;
        });
    }

    /** With one imagined row, for which the rule is three quarters right. */
    private static double accuracy(RuleSet.Rule rule, double weightOfARow) {
        return (rule.correct() + 0.75 * weightOfARow) / (rule.covered() + weightOfARow);
    }
}
