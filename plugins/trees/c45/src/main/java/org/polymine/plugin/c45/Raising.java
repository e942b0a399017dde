package org.polymine.plugin.c45;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.polymine.api.Context;
import org.polymine.kernels.trees.TrainingSet;

/**
 * Estimates the errors of a branch that takes its parent's place, and with it all the parent's cases.
 *
 * @param hopeless an estimate above which the exact figure does not matter
 */
record Raising(TrainingSet data, ErrorEstimate estimate, Context context, double hopeless) {
    private static final int FEWEST_CASES_TO_SHARE = 4000;
    private static final int PIECES = 3;

    /** Cases on their way down; {@code added} if they come on top of those that the node already has. */
    private record Arrival(Node node, Cases cases, boolean added) {}

    /**
     * The branch's own cases would go the same way again, unless they meet gaps, whose shares change. So as a rule
     * only the cases of the other branches are sent down, which keeps a deep tree from taking cubic time.
     */
    double errors(Node branch, Cases all, List<Cases> otherBranches) {
        Arrival first = branch.meetsGaps
                ? new Arrival(branch, all, false)
                : new Arrival(branch, Cases.union(otherBranches), true);
        if (first.cases().size() < FEWEST_CASES_TO_SHARE) {
            return send(first, 0, List.of());
        }
        List<Arrival> pieces = new ArrayList<>();
        double errors = send(first, first.cases().size() / PIECES, pieces);
        for (double more : context.parallel(pieces.size(), index -> send(pieces.get(index), 0, List.of()))) {
            errors += more;
        }
        return errors;
    }

    /** Sends cases down and sums the errors, but leaves in {@code setAside} any fewer than {@code fewest}. */
    private double send(Arrival first, int fewest, List<Arrival> setAside) {
        Deque<Arrival> arrivals = new ArrayDeque<>(List.of(first));
        double errors = 0;
        while (!arrivals.isEmpty() && errors <= hopeless) {
            context.checkCancelled();
            Arrival arrival = arrivals.pop();
            Question question = arrival.node().question;
            if (arrival.cases().size() == 0) {
                errors += arrival.added() ? arrival.node().estimatedErrors : 0;
            } else if (question == null) {
                errors += atLeaf(arrival);
            } else if (arrival.cases().size() < fewest) {
                setAside.add(arrival);
            } else {
                passOn(arrival, question, arrivals);
            }
        }
        return errors;
    }

    private double atLeaf(Arrival arrival) {
        double[] classWeights = arrival.cases().classWeights(data);
        for (int label = 0; arrival.added() && label < classWeights.length; label++) {
            classWeights[label] += arrival.node().classWeights[label];
        }
        return estimate.ofLeaf(classWeights);
    }

    private void passOn(Arrival arrival, Question question, Deque<Arrival> arrivals) {
        List<Node> children = arrival.node().children;
        double[] alreadyThere = new double[children.size()];
        for (int branch = 0; arrival.added() && branch < alreadyThere.length; branch++) {
            alreadyThere[branch] = children.get(branch).weight();
        }
        List<Cases> branches =
                arrival.cases().split(question, alreadyThere, data).branches();
        for (int branch = 0; branch < branches.size(); branch++) {
            arrivals.push(new Arrival(children.get(branch), branches.get(branch), arrival.added()));
        }
    }
}
