package org.polymine.plugin.c45;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Context;
import org.polymine.api.Tree;
import org.polymine.kernels.progress.Progress;
import org.polymine.kernels.trees.Attribute;
import org.polymine.kernels.trees.Sample;
import org.polymine.kernels.trees.StoredTrees;
import org.polymine.kernels.trees.TrainingSet;
import org.polymine.plugin.c45.Rater.Rating;

/**
 * Builds a tree on all threads. Near the root they share the attributes of one node; below that, each takes whole
 * subtrees, which it also prunes. A node's test is the same whichever way it is found.
 */
final class Grower {
    private static final int FEWEST_CASES_TO_SHARE = 2000;
    private static final int SUBTREES_PER_THREAD = 4;
    private static final double GROWING_ENDS = 0.95;

    /** A test whose gain falls short of the average by less than this, in bits, still qualifies. */
    private static final double AVERAGE_GAIN_SLACK = 1e-3;

    /** An attribute with this many labels for each case gains by chance, so it is left out of the average. */
    private static final double MANY_LABELS_PER_CASE = 0.3;

    /** A node that is yet to be split. */
    private record Bud(Node node, Cases cases, int depth) {}

    private final TrainingSet data;
    private final C45.Params params;
    private final Context context;
    private final Pruner pruner;
    private final Progress progress;
    private final Cases allCases;
    private final double totalWeight;
    private final boolean allHaveManyLabels;

    Grower(TrainingSet data, C45.Params params, Context context) {
        this.data = data;
        this.params = params;
        this.context = context;
        pruner = new Pruner(data, params, context);
        progress = new Progress(context, 0, GROWING_ENDS);
        allCases = Cases.all(data);
        totalWeight = data.totalWeight();
        allHaveManyLabels = data.attributes().stream().allMatch(this::hasManyLabels);
    }

    Node build() {
        Node root = new Node();
        List<Bud> subtrees = growTop(new Bud(root, allCases, 0));
        subtrees.sort(Comparator.comparingInt(bud -> -bud.cases().size()));
        context.forEach(subtrees.size(), index -> growSubtree(subtrees.get(index)));
        pruner.finish(root, allCases);
        context.progress(1);
        return root;
    }

    /** Splits the large nodes, and returns the small ones below them. */
    private List<Bud> growTop(Bud root) {
        int large = Math.max(FEWEST_CASES_TO_SHARE, allCases.size() / (SUBTREES_PER_THREAD * context.threads()));
        int inputs = data.attributes().size();
        List<Rater> raters = IntStream.range(0, Math.min(inputs, context.threads()))
                .mapToObj(job -> new Rater(data, params.minLeaf()))
                .toList();
        List<Bud> small = new ArrayList<>();
        Deque<Bud> buds = new ArrayDeque<>(List.of(root));
        while (!buds.isEmpty()) {
            Bud bud = buds.pop();
            if (bud.cases().size() < large) {
                small.add(bud);
            } else {
                buds.addAll(split(bud, raters));
            }
        }
        return small;
    }

    private void growSubtree(Bud top) {
        List<Rater> rater = List.of(new Rater(data, params.minLeaf()));
        Deque<Bud> buds = new ArrayDeque<>(List.of(top));
        while (!buds.isEmpty()) {
            split(buds.pop(), rater).forEach(buds::push);
        }
        pruner.finish(top.node(), top.cases());
        progress.advance(top.node().weight() / totalWeight);
    }

    private List<Bud> split(Bud bud, List<Rater> raters) {
        Node node = bud.node();
        Sample sample = bud.cases().toSample(data);
        node.classWeights = sample.labelWeights;
        if (node.errors() < Rater.WEIGHT_TIE
                || node.weight() < 2.0 * params.minLeaf() - Rater.WEIGHT_TIE
                || Objects.equals(params.maxDepth(), bud.depth())) {
            return List.of();
        }
        List<Rating> ratings = rateAll(sample, raters);
        Rating chosen = choose(ratings);
        if (chosen == null) {
            return List.of();
        }
        List<Bud> children = bud.cases().split(chosen.question(), data).branches().stream()
                .map(cases -> new Bud(new Node(), cases, bud.depth() + 1))
                .toList();
        node.question = chosen.question();
        node.candidates = candidates(chosen, ratings);
        node.children = children.stream().map(Bud::node).toList();
        return children;
    }

    /** The tests that may be made, in column order, found with one thread for each rater. */
    private List<Rating> rateAll(Sample sample, List<Rater> raters) {
        @Nullable Rating[] ratings = new Rating[data.attributes().size()];
        AtomicInteger next = new AtomicInteger();
        IntConsumer job = index -> {
            for (int input = next.getAndIncrement(); input < ratings.length; input = next.getAndIncrement()) {
                context.checkCancelled();
                ratings[input] = raters.get(index).rate(input, sample);
            }
        };
        if (raters.size() == 1) {
            job.accept(0);
        } else {
            context.forEach(raters.size(), job);
        }
        return Arrays.stream(ratings).filter(Objects::nonNull).toList();
    }

    private @Nullable Rating choose(List<Rating> ratings) {
        double gains = 0;
        int averaged = 0;
        for (Rating rating : ratings) {
            if (allHaveManyLabels || !hasManyLabels(rating.question().attribute())) {
                gains += rating.gain();
                averaged++;
            }
        }
        Rating best = null;
        double bestRatio = 0;
        for (Rating rating : ratings) {
            if (averaged > 0
                    && rating.gain() >= gains / averaged - AVERAGE_GAIN_SLACK
                    && rating.ratio() > bestRatio + Rater.TIE) {
                best = rating;
                bestRatio = rating.ratio();
            }
        }
        return best;
    }

    /** The chosen test, then the others that gain anything by falling ratio, even those of less than average gain. */
    private static List<Tree.Candidate> candidates(Rating chosen, List<Rating> ratings) {
        List<Rating> listed = new ArrayList<>(List.of(chosen));
        for (Rating rating : ratings) {
            if (rating.gain() > 0
                    && rating.question().input() != chosen.question().input()) {
                int place = listed.size();
                while (place > 1 && rating.ratio() > listed.get(place - 1).ratio() + Rater.TIE) {
                    place--;
                }
                listed.add(place, rating);
            }
        }
        return listed.stream()
                .limit(StoredTrees.MOST_CANDIDATES)
                .map(rating -> new Tree.Candidate(rating.question().toSplit(), rating.ratio()))
                .toList();
    }

    private boolean hasManyLabels(Attribute attribute) {
        return !attribute.isNumeric() && attribute.distinct >= MANY_LABELS_PER_CASE * totalWeight;
    }
}
