package org.polymine.plugin.subgroups;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Context;
import org.polymine.kernels.description.Facet;
import org.polymine.kernels.description.Tails;
import org.polymine.plugin.subgroups.Description.Condition;

/**
 * One beam search of some rows. The level of significance is shared equally among lengths, then among sets of columns, and then
 * among their conditions, so that a column of many values taxes only the descriptions that use it.
 */
final class Search {
    /** A further condition must add this much to be worth reading. */
    private static final double BREVITY = 0.95;

    private static final int FINALISTS = 10;
    private static final Comparator<Candidate> BEST_FIRST = Comparator.comparingDouble(candidate -> -candidate.merit());

    /** The evidence is corrected for the search. */
    record Finding(Description description, int aim, boolean higher, double evidence) {}

    private record Candidate(Description description, int aim, int size, double sum, double cost, double merit) {}

    private final List<Facet> facets;
    private final Target target;
    private final int[] rows;
    private final Subgroups.Params params;
    private final Context context;
    private final double[] totals;

    /** Scales the likelihood ratio of a share to that of ranks, whose variance is less. */
    private final double sharpness;

    Search(List<Facet> facets, Target target, int[] rows, Subgroups.Params params, Context context) {
        this.facets = facets;
        this.target = target;
        this.rows = rows;
        this.params = params;
        this.context = context;
        totals = new double[target.aimCount()];
        double squares = 0;
        for (int row : rows) {
            totals[target.aim(row)] += target.score(row);
            squares += target.score(row) * target.score(row);
        }
        double mean = totals[0] / rows.length;
        sharpness = target.isNumber() ? mean * (1 - mean) / Math.max(1e-9, squares / rows.length - mean * mean) : 1;
    }

    Optional<Finding> best() {
        List<Candidate> all = new ArrayList<>();
        List<Description> beam = List.of(Description.EVERYTHING);
        for (int length = 1; length <= params.maxConditions(); length++) {
            List<Candidate> longer = beam.stream()
                    .flatMap(parent -> extend(parent, column -> !parent.uses(column)))
                    .sorted(BEST_FIRST)
                    .toList();
            all.addAll(longer);
            beam = longer.stream()
                    .map(Candidate::description)
                    .distinct()
                    .limit(params.beam())
                    .toList();
        }
        return all.stream()
                .filter(this::isMinority)
                .sorted(BEST_FIRST)
                .limit(FINALISTS)
                .map(this::polish)
                .sorted(BEST_FIRST)
                .map(this::test)
                .filter(finding -> Tails.p(finding.evidence()) <= params.alpha())
                .findFirst();
    }

    private boolean isMinority(Candidate candidate) {
        return candidate.size() <= rows.length / 2;
    }

    /** The first conditions were cut before the others were known. */
    private Candidate polish(Candidate rough) {
        Candidate best = rough;
        for (Condition condition : rough.description().conditions()) {
            best = Stream.concat(
                            Stream.of(best),
                            extend(
                                    best.description().without(condition.column()),
                                    column -> column == condition.column()))
                    .filter(this::isMinority)
                    .min(BEST_FIRST)
                    .orElseThrow();
        }
        return best;
    }

    private Finding test(Candidate candidate) {
        double total = totals[candidate.aim()];
        boolean higher = candidate.sum() * rows.length > total * candidate.size();
        long hits = Math.round(candidate.sum());
        long marked = Math.round(total);
        double evidence;
        if (target.isNumber()) {
            evidence = target.rankTest(rows).evidence(candidate.size(), candidate.sum());
        } else {
            evidence = higher
                    ? Tails.atLeast(hits, candidate.size(), marked, rows.length)
                    : Tails.atLeast(candidate.size() - hits, candidate.size(), rows.length - marked, rows.length);
        }
        return new Finding(candidate.description(), candidate.aim(), higher, evidence - candidate.cost());
    }

    private Stream<Candidate> extend(Description parent, IntPredicate columns) {
        int[] own = parent.select(rows);
        int[] aims = Arrays.stream(own).map(target::aim).toArray();
        double[] scores = Arrays.stream(own).mapToDouble(target::score).toArray();
        int[] wanted = IntStream.range(0, facets.size()).filter(columns).toArray();
        return context
                .parallel(wanted.length, index -> new Extension(parent, wanted[index], own, aims, scores).best())
                .stream()
                .flatMap(List::stream);
    }

    /** Adds each condition on one column to a description. */
    private final class Extension {
        private final Description parent;
        private final int column;
        private final Facet facet;
        private final int parentSize;
        private final double sharedCost;
        private final double discount;

        /** Of the groups before each. */
        private final int[] sizes;

        private final double[][] sums;

        /** Higher and lower, each for a minority and for a majority, which may yet be narrowed. */
        private final @Nullable Candidate[] best = new Candidate[4];

        Extension(Description parent, int column, int[] own, int[] aims, double[] scores) {
            this.parent = parent;
            this.column = column;
            this.facet = facets.get(column);
            this.parentSize = own.length;
            int length = parent.conditions().size() + 1;
            discount = sharpness * Math.pow(BREVITY, length - 1);
            sharedCost = Math.log((double) Math.min(params.maxConditions(), facets.size()) * Math.max(2, totals.length))
                    + Tails.logChoose(facets.size(), length)
                    + parent.conditions().stream().mapToDouble(Condition::cost).sum();
            sizes = new int[facet.size() + 2];
            sums = new double[totals.length][sizes.length];
            for (int at = 0; at < own.length; at++) {
                int after = facet.code(own[at]) + 1;
                sizes[after]++;
                sums[aims[at]][after] += scores[at];
            }
            for (int group = 1; group < sizes.length; group++) {
                sizes[group] += sizes[group - 1];
                for (double[] sum : sums) {
                    sum[group] += sum[group - 1];
                }
            }
        }

        List<Candidate> best() {
            context.checkCancelled();
            int groups = facet.size();
            double single = Math.log(groups + 1.0);
            double openEnded = Math.log(4.0 * groups);
            double closed = Math.log((double) groups * groups);
            consider(groups, groups, facet.isOrdered() ? openEnded : single);
            for (int first = 0; first < groups; first++) {
                if (!facet.isOrdered()) {
                    consider(first, first, single);
                }
                for (int last = first; last < groups && facet.isOrdered(); last++) {
                    consider(first, last, first == 0 || last == groups - 1 ? openEnded : closed);
                }
            }
            return Arrays.stream(best).flatMap(Stream::ofNullable).toList();
        }

        private void consider(int first, int last, double cost) {
            int size = sizes[last + 1] - sizes[first];
            if (size < params.minRows() || size == parentSize) {
                return;
            }
            int others = rows.length - size;
            for (int aim = 0; aim < totals.length; aim++) {
                double sum = sums[aim][last + 1] - sums[aim][first];
                double mean = totals[aim] / rows.length;
                double excess = sum - mean * size;
                // Among several classes, one's scarcity is another's plenty.
                if (Math.abs(excess) < 1e-6 || (excess < 0 && totals.length > 1)) {
                    continue;
                }
                int slot = (excess > 0 ? 0 : 1) + (size <= rows.length / 2 ? 0 : 2);
                Candidate rival = best[slot];
                double needed = rival == null ? Double.NEGATIVE_INFINITY : rival.merit() + sharedCost + cost;
                // Pearson's statistic bounds the likelihood ratio, and takes no logarithm.
                if (discount * excess * excess * rows.length / (mean * (1 - mean) * size * others) > needed) {
                    double gain =
                            discount * (divergence(sum, size, mean) + divergence(totals[aim] - sum, others, mean));
                    if (gain > needed) {
                        best[slot] = new Candidate(
                                parent.and(new Condition(column, facet, first, last, cost)),
                                aim,
                                size,
                                sum,
                                sharedCost + cost,
                                gain - sharedCost - cost);
                    }
                }
            }
        }
    }

    private static double divergence(double sum, int size, double mean) {
        double rest = size - sum;
        return (sum > 0 ? sum * Math.log(sum / (size * mean)) : 0)
                + (rest > 0 ? rest * Math.log(rest / (size * (1 - mean))) : 0);
    }
}
