package org.polymine.engine.shape;

import java.util.List;

/** The SQL that measures groups of scores against their outcomes. */
final class TrackMeasures {
    static final List<String> HEADLINE =
            List.of("accuracy", "baseline_accuracy", "auc", "top_decile_lift", "rmse", "mae", "bias");

    private static final String OF_NUMBERS = "sqrt(avg(miss * miss)) AS rmse, avg(abs(miss)) AS mae, avg(miss) AS bias";
    private static final String OF_CLASSES =
            "avg(hit) AS accuracy, max(alike) FILTER (actual IS NOT NULL) / count(actual) AS baseline_accuracy";

    /** Tied scores share their places, so that neither measure depends on the order of the rows. AUC is Mann and Whitney's U. */
    private static final String OF_RANKS = """
            , 1 - (sum(y * (above + (tied - 1) / 2)) - sum(y) * (sum(y) - 1) / 2) / (sum(y) * sum(1 - y)) AS auc
            , sum(y * least(1, greatest(0, (known / 10 - above) / tied))) * 10 / sum(y) AS top_decile_lift
            , avg(p) FILTER (y IS NOT NULL) AS predicted_rate, avg(y) AS observed_rate
            """;

    private static final String RANKS = """
            , rank() OVER (PARTITION BY GROUPS, y IS NULL ORDER BY p DESC) - 1 AS above
            , count(*) OVER (PARTITION BY GROUPS, y IS NULL, p) AS tied
            , count(y) OVER (PARTITION BY GROUPS) AS known
            """;

    private TrackMeasures() {}

    /**
     * @param rows has the group's columns and {@code actual}; {@code miss} for numbers, else {@code hit}; and, where
     *     {@code ranked}, a class's probability {@code p} and whether it came true, {@code y}
     */
    static String query(String rows, String group, boolean numbers, boolean ranked) {
        String windows = numbers
                ? ""
                : ", count(*) OVER (PARTITION BY " + group + ", actual) AS alike"
                        + (ranked ? RANKS.replace("GROUPS", group) : "");
        return "SELECT " + group + ", count(*) AS scores, count(actual) AS outcomes, "
                + (numbers ? OF_NUMBERS : OF_CLASSES + (ranked ? OF_RANKS : ""))
                + " FROM (SELECT *" + windows + " FROM (" + rows + ")) GROUP BY " + group;
    }
}
