package org.polymine.plugin.gradientboosting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One sequence of rounds on some of the rows, which also scores those that are held out. */
final class Booster {
    /** Fixed, so that sums do not depend on the threads. */
    private static final int BLOCK_ROWS = 4096;

    private final Problem problem;
    private final Scored training;
    private final Scored heldOut;
    private final List<LeafWiseGrower> growers;
    private final List<List<SmallTree>> rounds = new ArrayList<>();
    private final List<Double> trainingLosses = new ArrayList<>();
    private double heldOutLoss;
    private boolean stuck;

    /** Takes the weight of each row in training, and the weights that are held out, if any. */
    Booster(Problem problem, double[] trainingWeights, double[] heldOutWeights) {
        this.problem = problem;
        training = new Scored(problem, trainingWeights);
        heldOut = new Scored(problem, heldOutWeights);
        Histograms histograms = new Histograms(problem.bins(), training.rows, problem.context());
        growers = Stream.generate(() -> new LeafWiseGrower(problem, training, histograms))
                .limit(Math.min(training.scores.length, problem.context().threads()))
                .toList();
        measure();
    }

    /** False, and nothing is added, once no test gains anything. */
    boolean addRound() {
        if (stuck) {
            return false;
        }
        SmallTree[] trees = new SmallTree[training.scores.length];
        AtomicInteger next = new AtomicInteger();
        problem.context().forEach(growers.size(), job -> {
            for (int score = next.getAndIncrement(); score < trees.length; score = next.getAndIncrement()) {
                trees[score] = growers.get(job).grow(score);
                trees[score].addSteps(problem.bins(), heldOut.rows, heldOut.scores[score]);
            }
        });
        stuck = Arrays.stream(trees).allMatch(SmallTree::isLeaf);
        if (!stuck) {
            rounds.add(List.of(trees));
            measure();
        }
        return !stuck;
    }

    private void measure() {
        heldOutLoss = measure(heldOut);
        trainingLosses.add(measure(training) / training.weight);
    }

    private double measure(Scored rows) {
        List<Double> blocks = problem.context()
                .parallel(
                        (rows.size() + BLOCK_ROWS - 1) / BLOCK_ROWS,
                        block -> problem.loss()
                                .measure(rows, block * BLOCK_ROWS, Math.min(rows.size(), (block + 1) * BLOCK_ROWS)));
        return blocks.stream().mapToDouble(Double::doubleValue).sum();
    }

    int rounds() {
        return rounds.size();
    }

    /** A round's tree for each score. Rounds count from 0. */
    List<SmallTree> trees(int round) {
        return rounds.get(round);
    }

    /** The mean loss before any round, and after each. */
    List<Double> trainingLosses() {
        return trainingLosses;
    }

    /** A weighted sum. */
    double heldOutLoss() {
        return heldOutLoss;
    }

    double heldOutWeight() {
        return heldOut.weight;
    }

    /** False where all the rows of some class were held out. */
    boolean sawEveryClass() {
        return !problem.data().hasClasses() || classesOf(training).containsAll(classesOf(heldOut));
    }

    private static Set<Double> classesOf(Scored rows) {
        return Arrays.stream(rows.targets).boxed().collect(Collectors.toSet());
    }
}
