package org.polymine.plugin.chaid;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Merges a column's categories, the most alike first. A group has the position of its first category that is no gap. */
final class Merger {
    private static final double TIE = 1e-10;

    private final List<Group> groups;
    private final Scale scale;
    private final boolean classes;

    /** For each category, the position of its group. */
    private final int[] owners;

    /** The log p-value of each pair's difference, or NaN until it is needed. */
    private final double[][] likeness;

    private int count;

    /** Changes the groups, of which each is one category at first. */
    Merger(List<Group> groups, Scale scale, boolean classes) {
        this.groups = groups;
        this.scale = scale;
        this.classes = classes;
        count = groups.size();
        owners = IntStream.range(0, count).toArray();
        likeness = new double[count][count];
        Arrays.stream(likeness).forEach(row -> Arrays.fill(row, Double.NaN));
    }

    /** Merges groups that are alike down to two, and groups that are too light down to one if need be. */
    void merge(double alpha, double leastWeight) {
        boolean merged = true;
        while (merged) {
            merged = (count > 2 && mergeClosest(Math.log(alpha), Double.POSITIVE_INFINITY))
                    || mergeClosest(Double.NEGATIVE_INFINITY, leastWeight);
        }
    }

    /** Merges the most alike pair that has a group below a weight, if its log p-value is above a limit. */
    private boolean mergeClosest(double limit, double weight) {
        double best = limit;
        int bestFirst = -1;
        int bestSecond = -1;
        for (int first = 0; first < owners.length; first++) {
            for (int second = first + 1; owners[first] == first && second < owners.length; second++) {
                if (owners[second] != second) {
                    continue;
                }
                if (Math.min(groups.get(first).weight, groups.get(second).weight) < weight
                        && likeness(first, second) > best + TIE) {
                    best = likeness(first, second);
                    bestFirst = first;
                    bestSecond = second;
                }
                if (scale != Scale.FREE && !floats(first)) {
                    break;
                }
            }
        }
        if (bestFirst < 0) {
            return false;
        } else if (floats(bestFirst)) {
            join(bestSecond, bestFirst);
        } else {
            join(bestFirst, bestSecond);
        }
        return true;
    }

    private boolean floats(int group) {
        return scale == Scale.FLOATING && group == 0;
    }

    private double likeness(int first, int second) {
        if (Double.isNaN(likeness[first][second])) {
            likeness[first][second] = Significance.logP(List.of(groups.get(first), groups.get(second)), classes);
        }
        return likeness[first][second];
    }

    private void join(int kept, int gone) {
        groups.get(kept).absorb(groups.get(gone));
        for (int other = 0; other < owners.length; other++) {
            owners[other] = owners[other] == gone ? kept : owners[other];
            likeness[kept][other] = Double.NaN;
            likeness[other][kept] = Double.NaN;
        }
        count--;
    }

    List<Group> groups() {
        return IntStream.range(0, owners.length)
                .filter(group -> owners[group] == group)
                .mapToObj(groups::get)
                .toList();
    }

    /** Each category's branch. Branches are numbered as their categories are met, but with the gaps met last. */
    int[] branches(boolean gapsFirst) {
        int[] branchByOwner = new int[owners.length];
        Arrays.fill(branchByOwner, -1);
        int next = 0;
        for (int step = 0; step < owners.length; step++) {
            int owner = owners[gapsFirst ? (step + 1) % owners.length : step];
            if (branchByOwner[owner] < 0) {
                branchByOwner[owner] = next++;
            }
        }
        return Arrays.stream(owners).map(owner -> branchByOwner[owner]).toArray();
    }
}
