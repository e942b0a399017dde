package org.polymine.kernels.description;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.kernels.words.Phrases;
import org.polymine.kernels.words.Vocabulary;

/** Reads the target whose classes are to be described. */
public final class Classes {
    private static final int MOST = 50;

    private Classes() {}

    /** The class that the user named, or else all, with the rarest first. */
    public static List<Integer> chosen(Facet target, @Nullable String typed) {
        List<String> labels =
                IntStream.range(0, target.size()).mapToObj(target::label).toList();
        if (typed != null && !typed.isBlank()) {
            List<Integer> found = new Vocabulary(labels).find(typed);
            if (found.size() != 1) {
                throw new RefusedException("'" + typed + "' is not one of the classes of '" + target.name()
                        + "', which are " + Phrases.some(labels) + ".");
            }
            return found;
        } else if (labels.size() > MOST) {
            throw new RefusedException("The target '" + target.name() + "' has " + Phrases.count(labels.size(), "value")
                    + ", and the limit is " + MOST + ". Name one with -p of-class=VALUE, or choose another target.");
        }
        int[] counts = target.counts();
        return IntStream.range(0, labels.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(group -> counts[group])
                        .thenComparing(Comparator.reverseOrder()))
                .toList();
    }
}
