package org.polymine.kernels.trees;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Context;

/**
 * Grows a tree on all threads, with the best-rated test at each node. Near the root the threads share the attributes of
 * one node; below that, each takes whole subtrees. A node's test is the same whichever way it is found.
 */
public final class Grower {
    /** Enough to learn the parity of four columns, while a chain of useless tests stays short. */
    public static final int USUAL_LOOK_AHEAD = 3;

    private static final int FEWEST_ROWS_TO_SHARE = 2000;
    private static final int SUBTREES_PER_THREAD = 4;

    /**
     * When growing stops, besides at pure nodes and where no test is allowed.
     *
     * @param lookAhead how many tests in a row may gain nothing; they are kept only where a test below them gains
     */
    public record Limits(@Nullable Integer maxDepth, double leastMerit, int lookAhead) {}

    /** A node that is yet to be split, below so many tests in a row that gained nothing. */
    private record Bud(GrownNode node, Sample sample, int depth, int gainless) {}

    private final TrainingSet data;
    private final Supplier<Rater> newRater;
    private final Limits limits;
    private final Context context;

    public Grower(TrainingSet data, Supplier<Rater> newRater, Limits limits, Context context) {
        this.data = data;
        this.newRater = newRater;
        this.limits = limits;
        this.context = context;
    }

    /** Tells {@code advance} of each further share of the work that is done. */
    public GrownNode grow(Sample sample, DoubleConsumer advance) {
        GrownNode root = new GrownNode(sample);
        double weight = sample.weight;
        List<Bud> subtrees = growTop(new Bud(root, sample.presorted(), 0, 0));
        subtrees.sort(Comparator.comparingInt(bud -> -bud.sample().size()));
        context.forEach(subtrees.size(), index -> {
            growSubtree(subtrees.get(index));
            advance.accept(subtrees.get(index).sample().weight / weight);
        });
        dropGainlessTests(root);
        return root;
    }

    /** Splits the large nodes, and returns the small ones below them. */
    private List<Bud> growTop(Bud root) {
        int large = Math.max(FEWEST_ROWS_TO_SHARE, root.sample().size() / (SUBTREES_PER_THREAD * context.threads()));
        List<Rater> raters = Stream.generate(newRater).limit(context.threads()).toList();
        List<Bud> small = new ArrayList<>();
        Deque<Bud> buds = new ArrayDeque<>(List.of(root));
        while (!buds.isEmpty()) {
            Bud bud = buds.pop();
            if (bud.sample().size() < large) {
                small.add(bud);
            } else {
                split(bud, raters, buds);
            }
        }
        return small;
    }

    private void growSubtree(Bud top) {
        List<Rater> rater = List.of(newRater.get());
        Deque<Bud> buds = new ArrayDeque<>(List.of(top));
        while (!buds.isEmpty()) {
            split(buds.pop(), rater, buds);
        }
    }

    private void split(Bud bud, List<Rater> raters, Deque<Bud> buds) {
        Sample sample = bud.sample();
        if (sample.isPure() || Objects.equals(limits.maxDepth(), bud.depth())) {
            return;
        }
        List<Rating> best = Rating.bestOf(rateAll(sample, raters), raters.get(0).tie(sample));
        if (best.isEmpty() || best.get(0).merit() < limits.leastMerit()) {
            return;
        }
        int gainless = best.get(0).merit() > 0 ? 0 : bud.gainless() + 1;
        if (gainless > limits.lookAhead()) {
            return;
        }
        List<GrownNode> children = new ArrayList<>();
        for (Sample part : sample.divide(best.get(0).question())) {
            GrownNode child = new GrownNode(part);
            children.add(child);
            buds.push(new Bud(child, part, bud.depth() + 1, gainless));
        }
        bud.node().split(best, children);
    }

    /** The tests that may be made, in column order, found with one thread for each rater. */
    private List<Rating> rateAll(Sample sample, List<Rater> raters) {
        @Nullable Rating[] byInput = new Rating[data.attributes().size()];
        if (raters.size() == 1) {
            context.checkCancelled();
            for (int input = 0; input < byInput.length; input++) {
                byInput[input] = raters.get(0).rate(input, sample);
            }
        } else {
            AtomicInteger next = new AtomicInteger();
            context.forEach(raters.size(), job -> {
                for (int input = next.getAndIncrement(); input < byInput.length; input = next.getAndIncrement()) {
                    context.checkCancelled();
                    byInput[input] = raters.get(job).rate(input, sample);
                }
            });
        }
        List<Rating> ratings = new ArrayList<>(byInput.length);
        for (Rating rating : byInput) {
            if (rating != null) {
                ratings.add(rating);
            }
        }
        return ratings;
    }

    private static void dropGainlessTests(GrownNode root) {
        List<GrownNode> order = root.levelOrder();
        for (int index = order.size() - 1; index >= 0; index--) {
            GrownNode node = order.get(index);
            if (!node.isLeaf()
                    && node.ratings().get(0).merit() == 0
                    && node.children().stream().allMatch(GrownNode::isLeaf)) {
                node.makeLeaf();
            }
        }
    }
}
