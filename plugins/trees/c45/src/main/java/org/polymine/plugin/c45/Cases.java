package org.polymine.plugin.c45;

import java.util.Arrays;
import java.util.List;

/**
 * The rows that reach a node, each with the weight that arrives. Their order means nothing: a split reorders them in
 * place and hands out slices, so even a very deep tree holds each row once unless gaps make it take several branches.
 */
final class Cases {
    private final int[] rows;
    private final double[] weights;
    private final int from;
    private final int size;

    Cases(int[] rows, double[] weights, int from, int size) {
        this.rows = rows;
        this.weights = weights;
        this.from = from;
        this.size = size;
    }

    /**
     * Cases divided among the branches of a test.
     *
     * @param shared whether some lacked the tested value, and so went down several branches
     */
    record Partition(List<Cases> branches, boolean shared) {}

    /** A copy of several sets of cases as one. */
    static Cases union(List<Cases> parts) {
        int size = parts.stream().mapToInt(Cases::size).reduce(0, Math::addExact);
        Cases union = new Cases(new int[size], new double[size], 0, size);
        int filled = 0;
        for (Cases part : parts) {
            System.arraycopy(part.rows, part.from, union.rows, filled, part.size);
            System.arraycopy(part.weights, part.from, union.weights, filled, part.size);
            filled += part.size;
        }
        return union;
    }

    int size() {
        return size;
    }

    int row(int index) {
        return rows[from + index];
    }

    double weight(int index) {
        return weights[from + index];
    }

    double[] classWeights(TrainingSet data) {
        double[] classWeights = new double[data.classCount()];
        for (int i = 0; i < size; i++) {
            classWeights[data.classOf(row(i))] += weight(i);
        }
        return classWeights;
    }

    /**
     * Sends the cases down a test. Those with a gap are shared in proportion to the known weight of each branch.
     *
     * @param alreadyThere for each branch, a known weight to count besides that of these cases
     */
    Partition split(Question question, double[] alreadyThere, TrainingSet data) {
        int branches = question.branches();
        int[] branchOf = question.branchesOf(this);
        // Group 0 holds the gaps, and each branch follows.
        int[] starts = new int[branches + 2];
        for (int branch : branchOf) {
            starts[branch + 2]++;
        }
        for (int group = 1; group < starts.length; group++) {
            starts[group] += starts[group - 1];
        }
        group(branchOf, starts.clone());
        Cases[] parts = new Cases[branches];
        Arrays.setAll(parts, b -> new Cases(rows, weights, from + starts[b + 1], starts[b + 2] - starts[b + 1]));
        Cases gaps = new Cases(rows, weights, from, starts[1]);
        if (gaps.size > 0) {
            double[] known = new double[branches];
            Arrays.setAll(known, branch -> alreadyThere[branch] + parts[branch].weight());
            double total = Arrays.stream(known).sum();
            Arrays.setAll(parts, b -> parts[b].plus(gaps, total > 0 ? known[b] / total : 1.0 / branches, data));
        }
        return new Partition(List.of(parts), gaps.size > 0);
    }

    Partition split(Question question, TrainingSet data) {
        return split(question, new double[question.branches()], data);
    }

    private void group(int[] branchOf, int[] next) {
        int[] oldRows = Arrays.copyOfRange(rows, from, from + size);
        double[] oldWeights = Arrays.copyOfRange(weights, from, from + size);
        for (int i = 0; i < size; i++) {
            int place = from + next[branchOf[i] - Question.UNKNOWN]++;
            rows[place] = oldRows[i];
            weights[place] = oldWeights[i];
        }
    }

    private double weight() {
        double sum = 0;
        for (int i = 0; i < size; i++) {
            sum += weight(i);
        }
        return sum;
    }

    private Cases plus(Cases gaps, double share, TrainingSet data) {
        if (share == 0) {
            return this;
        }
        Cases both = union(List.of(this, gaps));
        for (int i = size; i < both.size; i++) {
            both.weights[i] = data.rounded(both.weights[i] * share);
        }
        return both;
    }
}
