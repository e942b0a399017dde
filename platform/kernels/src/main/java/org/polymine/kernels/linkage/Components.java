package org.polymine.kernels.linkage;

import java.util.List;
import java.util.stream.IntStream;

/** Which points some joins connect. */
public final class Components {
    private final int[] parents;

    Components(int points) {
        parents = IntStream.range(0, points).toArray();
    }

    /** For each point its component, numbered from 0 in the order of their first points. */
    public static int[] of(int points, List<Join> joins) {
        Components components = new Components(points);
        joins.forEach(components::add);
        int[] numbers = new int[points];
        for (int point = 0, count = 0; point < points; point++) {
            int first = components.first(point);
            numbers[point] = first == point ? count++ : numbers[first];
        }
        return numbers;
    }

    /** Returns the first point of the joined component. */
    int add(Join join) {
        int one = first(join.one());
        int other = first(join.other());
        parents[Math.max(one, other)] = Math.min(one, other);
        return Math.min(one, other);
    }

    /** The first point of the component that holds this one. */
    int first(int point) {
        while (parents[point] != point) {
            parents[point] = parents[parents[point]];
            point = parents[point];
        }
        return point;
    }
}
