package org.polymine.cli.file;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.engine.evaluate.Goal;
import picocli.CommandLine.Option;

/** The options that say what is wanted of a classifier. */
final class GoalOptions {
    private static final Pattern COST = Pattern.compile("(.+?)->(.+)=\\s*(-?\\d+(?:\\.\\d+)?)\\s*");

    @Option(
            names = "--positive",
            paramLabel = "CLASS",
            description = "The class that is sought (default: the rarer of two).")
    @Nullable
    String positive;

    @Option(
            names = "--cost",
            paramLabel = "'ACTUAL->PREDICTED=N'",
            description = "The cost of one kind of decision; other errors cost 1. Decisions then go by cost.")
    List<String> costs = new ArrayList<>();

    @Option(names = "--cutoff", paramLabel = "P", description = "Predict the positive class from this probability on.")
    @Nullable
    Double cutoff;

    Goal goal() {
        Map<String, Map<String, Double>> byActual = new LinkedHashMap<>();
        for (String cost : costs) {
            Matcher parts = COST.matcher(cost);
            if (!parts.matches()) {
                throw new RefusedException("A cost is written in quotes as 'ACTUAL->PREDICTED=N', such as"
                        + " --cost 'bad->good=5', but one is '" + cost + "'.");
            }
            byActual.computeIfAbsent(parts.group(1).strip(), actual -> new LinkedHashMap<>())
                    .put(parts.group(2).strip(), Double.valueOf(parts.group(3)));
        }
        return new Goal(positive, byActual, cutoff);
    }
}
