package org.polymine.service.config;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;

/** The names of the settings and of their variables, and what a misspelt one was meant to be. */
record Names(List<String> settings) {
    private static final String PREFIX = "POLYMINE_";

    /** Variables of the launcher and the command line, which are no settings. */
    private static final Set<String> OTHERS =
            Set.of("home", "server", "project", "token", "debug", "java", "java-opts", "worker-java-opts");

    static boolean isSecret(String name) {
        return name.matches(".*(password|secret|token)");
    }

    static String variableOf(String name) {
        return PREFIX + name.toUpperCase(Locale.ROOT).replace('-', '_');
    }

    boolean has(String name) {
        return settings.contains(name);
    }

    void require(String name, String place) {
        if (!has(name)) {
            throw new RefusedException(place + " sets '" + name + "', which is no setting. "
                    + nearest(name, settings.stream())
                            .map(meant -> "Did you mean " + meant + "?")
                            .orElse("The settings are " + String.join(", ", settings) + "."));
        }
    }

    /** Refuses only a near miss: a script or a container may well have other variables that begin alike. */
    void checkVariable(String variable) {
        if (!variable.toUpperCase(Locale.ROOT).startsWith(PREFIX)) {
            return;
        }
        Optional<String> meant = nearest(variable, Stream.concat(settings.stream(), OTHERS.stream()));
        if (meant.filter(this::has)
                .map(Names::variableOf)
                .filter(right -> !right.equals(variable))
                .isPresent()) {
            throw new RefusedException("The variable " + variable + " is no setting. Did you mean "
                    + variableOf(meant.orElseThrow()) + "? Correct it or unset it.");
        }
    }

    private static Optional<String> nearest(String typed, Stream<String> candidates) {
        String letters = lettersOf(typed);
        return candidates
                .filter(name -> slips(letters, lettersOf(name)) <= (name.length() < 10 ? 1 : 2))
                .min(Comparator.comparingInt(name -> slips(letters, lettersOf(name))));
    }

    private static String lettersOf(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("^polymine|[^a-z0-9]", "");
    }

    /** How many letters were added, left out, mistyped or swapped with their neighbour. */
    private static int slips(String typed, String right) {
        int[][] cost = new int[typed.length() + 1][right.length() + 1];
        cost[0] = IntStream.rangeClosed(0, right.length()).toArray();
        for (int i = 1; i <= typed.length(); i++) {
            cost[i][0] = i;
            for (int j = 1; j <= right.length(); j++) {
                int mistyped = cost[i - 1][j - 1] + (typed.charAt(i - 1) == right.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(mistyped, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
                if (i > 1
                        && j > 1
                        && typed.charAt(i - 1) == right.charAt(j - 2)
                        && typed.charAt(i - 2) == right.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[typed.length()][right.length()];
    }
}
