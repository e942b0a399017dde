package org.polymine.plugin.knn;

import java.util.ArrayList;
import java.util.List;

/** The nearest cases so far, nearest first: enough of them to weigh k, and all that tie with the last of those. */
final class Neighbours {
    /** Distances that are equal on paper, such as from 0.2 to 0.1 and to 0.3, differ in their last bits. */
    static final double TIE = 1 + 1e-9;

    /** A case, and its squared distance. */
    record Near(int index, double squared, double weight) {}

    private final int k;
    private final List<Near> nearest = new ArrayList<>();
    private double limit = Double.POSITIVE_INFINITY;

    Neighbours(int k) {
        this.k = k;
    }

    /** The greatest squared distance that can still count. */
    double limit() {
        return limit;
    }

    /** For a case within the limit. */
    void add(Near near) {
        int position = nearest.size();
        while (position > 0 && nearest.get(position - 1).squared() > near.squared()) {
            position--;
        }
        nearest.add(position, near);
        double weight = 0;
        for (Near one : nearest) {
            weight += one.weight();
            if (weight * TIE >= k) {
                limit = one.squared() * TIE;
                break;
            }
        }
        while (nearest.get(nearest.size() - 1).squared() > limit) {
            nearest.remove(nearest.size() - 1);
        }
    }

    List<Near> list() {
        return nearest;
    }
}
