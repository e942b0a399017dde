package org.polymine.plugin.c45;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.kernels.trees.Sample;
import org.polymine.kernels.trees.TrainingSet;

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
    record Partition(List<Cases> branches, boolean shared) {
        List<Cases> without(int branch) {
            List<Cases> others = new ArrayList<>(branches);
            others.remove(branch);
            return others;
        }
    }

    static Cases all(TrainingSet data) {
        return new Cases(IntStream.range(0, data.rows()).toArray(), data.weights(), 0, data.rows());
    }

    /** A copy of several sets of cases as one. */
    static Cases union(List<Cases> parts) {
        Cases union = withRoomFor(parts.stream().mapToInt(Cases::size).reduce(0, Math::addExact));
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

    Sample toSample(TrainingSet data) {
        return new Sample(
                data, Arrays.copyOfRange(rows, from, from + size), Arrays.copyOfRange(weights, from, from + size));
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
        int[] branchOf = question.branchesOf(this);
        int[] sizes = new int[question.branches() + 1];
        for (int branch : branchOf) {
            sizes[branch]++;
        }
        boolean shared = sizes[question.branches()] > 0;
        Cases[] parts = shared ? share(branchOf, sizes, alreadyThere, data) : slice(branchOf, sizes);
        return new Partition(Arrays.asList(parts).subList(0, question.branches()), shared);
    }

    Partition split(Question question, TrainingSet data) {
        return split(question, new double[question.branches()], data);
    }

    private Cases[] slice(int[] branchOf, int[] sizes) {
        Cases[] parts = new Cases[sizes.length];
        int[] next = new int[sizes.length];
        for (int branch = 0, start = from; branch < parts.length; start += sizes[branch++]) {
            parts[branch] = new Cases(rows, weights, start, sizes[branch]);
            next[branch] = start;
        }
        int[] oldRows = Arrays.copyOfRange(rows, from, from + size);
        double[] oldWeights = Arrays.copyOfRange(weights, from, from + size);
        for (int i = 0; i < size; i++) {
            int place = next[branchOf[i]]++;
            rows[place] = oldRows[i];
            weights[place] = oldWeights[i];
        }
        return parts;
    }

    /** Copies the cases out, the gaps into a last part, from which each branch then takes its share. */
    private Cases[] share(int[] branchOf, int[] sizes, double[] alreadyThere, TrainingSet data) {
        int branches = alreadyThere.length;
        double[] known = Arrays.copyOf(alreadyThere, branches + 1);
        for (int i = 0; i < size; i++) {
            known[branchOf[i]] += weight(i);
        }
        double total = Sample.sum(known) - known[branches];
        double[] shares = new double[branches + 1];
        Cases[] parts = new Cases[branches + 1];
        for (int branch = 0; branch <= branches; branch++) {
            shares[branch] = branch == branches ? 0 : total > 0 ? known[branch] / total : 1.0 / branches;
            parts[branch] = withRoomFor(sizes[branch] + (shares[branch] > 0 ? sizes[branches] : 0));
        }
        int[] next = new int[branches + 1];
        for (int i = 0; i < size; i++) {
            parts[branchOf[i]].set(next[branchOf[i]]++, row(i), weight(i));
        }
        Cases gaps = parts[branches];
        for (int branch = 0; branch < branches; branch++) {
            for (int i = 0; i < parts[branch].size - sizes[branch]; i++) {
                parts[branch].set(sizes[branch] + i, gaps.row(i), data.rounded(gaps.weight(i) * shares[branch]));
            }
        }
        return parts;
    }

    private static Cases withRoomFor(int size) {
        return new Cases(new int[size], new double[size], 0, size);
    }

    private void set(int index, int row, double weight) {
        rows[from + index] = row;
        weights[from + index] = weight;
    }
}
