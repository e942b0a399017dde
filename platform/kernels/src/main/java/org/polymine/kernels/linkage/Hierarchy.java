package org.polymine.kernels.linkage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Drawing;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.neighbours.NearestPoint;
import org.polymine.kernels.neighbours.Neighbours;
import org.polymine.kernels.space.Cloud;
import org.polymine.kernels.space.Grouping;
import org.polymine.kernels.space.RowNames;
import org.polymine.kernels.words.Listing;

/** The joins that make one group of a cloud's points, in the order of merging. */
public record Hierarchy(Cloud cloud, List<Join> joins) {
    /** A side is an earlier merge, from 1, or minus the number of a row. */
    private record Merge(int number, int left, int right, double height, int size) {}

    /**
     * Cuts it into clusters, and draws it.
     *
     * @param height if given, it stands in for {@code k}: merging stops before the first join that is higher
     */
    public Result cut(String algorithm, Table input, int k, @Nullable Double height) {
        List<Join> kept = height == null
                ? joins.subList(0, Math.max(0, cloud.size() - k))
                : joins.stream().takeWhile(join -> isWithin(join, height)).toList();
        int count = cloud.size() - kept.size();
        Grouping grouping = new Grouping(cloud, Components.of(cloud.size(), kept), count);
        Result result = Result.of("clusters", NearestPoint.clusters(algorithm, cloud, grouping))
                .withWarnings(height == null ? cloud.fewerThan(k) : List.of());
        return cloud.rows() == 1 ? result : result.with("dendrogram", dendrogram(input, count));
    }

    /** Whether a join is no higher, but for rounding. */
    public static boolean isWithin(Join join, double height) {
        return join.height() * join.height() <= height * height * Neighbours.TIED;
    }

    private Report dendrogram(Table input, int clusters) {
        Listing<Merge> listing = new Listing<>(merges())
                .whole("merge", Merge::number)
                .whole("left", Merge::left)
                .whole("right", Merge::right)
                .number("height", Merge::height)
                .whole("size", Merge::size);
        RowNames.of(input)
                .ifPresent(names -> listing.text("left_name", merge -> name(names, merge.left()))
                        .text("right_name", merge -> name(names, merge.right())));
        return listing.report().drawn(new Drawing.Dendrogram("Dendrogram", clusters));
    }

    private static String name(IntFunction<String> names, int side) {
        return side < 0 ? names.apply(-side - 1) : "";
    }

    /** Equal rows merge first, at no height. */
    private List<Merge> merges() {
        List<Merge> merges = new ArrayList<>();
        int[] sides = new int[cloud.size()];
        int[] sizes = new int[cloud.size()];
        for (int row = 0; row < cloud.rows(); row++) {
            int point = cloud.pointOf(row);
            if (sizes[point]++ == 0) {
                sides[point] = -row - 1;
            } else {
                merges.add(new Merge(merges.size() + 1, sides[point], -row - 1, 0, sizes[point]));
                sides[point] = merges.size();
            }
        }
        Components components = new Components(cloud.size());
        for (Join join : joins) {
            int one = components.first(join.one());
            int other = components.first(join.other());
            int left = components.add(join);
            int right = one + other - left;
            sizes[left] += sizes[right];
            merges.add(new Merge(merges.size() + 1, sides[left], sides[right], join.height(), sizes[left]));
            sides[left] = merges.size();
        }
        return merges;
    }
}
