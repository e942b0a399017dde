package org.polymine.kernels.trees;

import java.util.ArrayList;
import java.util.List;

/** A test that may be made, and how good it is. A merit of 0 means that it gains nothing. */
public record Rating(Question question, double merit) {
    /** The best few, best first. Of those within {@code tie} of each other, the earlier in the list comes first. */
    static List<Rating> bestOf(List<Rating> ratings, double tie) {
        List<Rating> best = new ArrayList<>(StoredTrees.MOST_CANDIDATES + 1);
        for (Rating rating : ratings) {
            int place = best.size();
            while (place > 0 && rating.merit > best.get(place - 1).merit + tie) {
                place--;
            }
            best.add(place, rating);
            if (best.size() > StoredTrees.MOST_CANDIDATES) {
                best.remove(StoredTrees.MOST_CANDIDATES);
            }
        }
        return best;
    }
}
