package org.polymine.engine.method;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Param;
import org.polymine.api.RefusedException;

/** The parameter that the platform adds to a method of clustering that has a parameter k. */
public record CountRange(
        @Param(
                help = "Numbers of clusters to try, such as 2-10. The one with the best silhouette is kept.",
                insteadOf = K)
        @Nullable
        String kRange) {
    public static final String K = "k";

    private static final String NAME = "k-range";
    private static final int MOST_TRIED = 50;
    private static final Pattern ENDS = Pattern.compile("\\s*(\\d{1,6})\\s*(?:(?:-|–|\\.\\.|to|:)\\s*(\\d{1,6})\\s*)?");

    /** Empty where the resolved values ask for no search. */
    public static List<Integer> counts(Map<String, String> values) {
        String range = values.get(NAME);
        if (range == null) {
            return List.of();
        }
        Matcher ends = ENDS.matcher(range);
        int least = ends.matches() ? Integer.parseInt(ends.group(1)) : 0;
        int most = least > 0 ? Integer.parseInt(requireNonNullElse(ends.group(2), ends.group(1))) : 0;
        if (least < 2 || most < least || most - least >= MOST_TRIED) {
            throw new RefusedException("The parameter " + NAME + " must be a range such as 2-10, of up to " + MOST_TRIED
                    + " numbers from 2 on, but is '" + range + "'.");
        }
        return IntStream.rangeClosed(least, most).boxed().toList();
    }

    /** The resolved values, for one number of clusters. */
    public static Map<String, String> fixed(Map<String, String> values, int count) {
        Map<String, String> fixed = new LinkedHashMap<>(values);
        fixed.remove(NAME);
        fixed.put(K, Integer.toString(count));
        return fixed;
    }
}
