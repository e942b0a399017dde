package org.polymine.web.internal.console.wizard;

import static java.util.Objects.requireNonNullElse;
import static org.polymine.web.internal.Words.key;
import static org.polymine.web.internal.Words.tr;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.web.internal.console.widget.Fields;

/** How a predictor, or a contest, is to be judged. Values are as they were typed. */
final class Testing {
    static final String AUTO = "auto";

    /** How rows are held out. */
    enum Way {
        FOLDS(key("Cross-validation")),
        HOLD_OUT(key("One hold-out")),
        GROUPS(key("Keep groups together")),
        TIME(key("Test on later periods"));

        final String title;

        Way(String title) {
            this.title = title;
        }
    }

    boolean evaluate = true;
    boolean explain = true;
    Way way = Way.FOLDS;

    /** Blank for the default. */
    String folds = "";

    String repeats = "1";
    String share = "0.3";

    @Nullable
    String guide;

    @Nullable
    String positive;

    boolean byCost;

    /** By actual and predicted class. */
    final Map<List<String>, String> costs = new HashMap<>();

    String budget = "60s";
    String measure = AUTO;
    String task = AUTO;
    String pick = "best";

    /** Empty for all. */
    List<String> entrants = List.of();

    String cost(String actual, String predicted) {
        return costs.getOrDefault(List.of(actual, predicted), actual.equals(predicted) ? "0" : "1");
    }

    /** What was chosen for other classes than these is left out. */
    Map<String, Object> goal(List<String> classes) {
        Map<String, Object> keys = new LinkedHashMap<>();
        if (positive != null && classes.contains(positive)) {
            keys.put("positive", positive);
        }
        if (byCost && !classes.isEmpty()) {
            Map<String, Map<String, String>> matrix = new LinkedHashMap<>();
            for (String actual : classes) {
                Map<String, String> row = new LinkedHashMap<>();
                classes.forEach(
                        predicted -> row.put(predicted, cost(actual, predicted).strip()));
                matrix.put(actual, row);
            }
            keys.put("costs", matrix);
        }
        return keys;
    }

    Map<String, Object> keys(boolean contest) {
        Map<String, Object> keys = new LinkedHashMap<>();
        if (contest) {
            keys.put("compare", entrants.isEmpty() ? "all" : entrants);
            keys.put("budget", budget.strip());
            keys.put("measure", measure.equals(AUTO) ? "" : measure);
            keys.put("task", task.equals(AUTO) ? "" : task);
            keys.put("pick", pick.equals("best") ? "" : pick);
        } else {
            keys.put("explain", explain ? "true" : "");
        }
        keys.put(way == Way.HOLD_OUT ? "hold-out" : "folds", (way == Way.HOLD_OUT ? share : folds).strip());
        keys.put("repeats", way == Way.TIME || repeats.strip().equals("1") ? "" : repeats.strip());
        if (needsGuide()) {
            keys.put(way == Way.TIME ? "order-by" : "group-by", requireNonNullElse(guide, ""));
        }
        keys.values().removeIf(""::equals);
        return keys;
    }

    boolean needsGuide() {
        return way == Way.GROUPS || way == Way.TIME;
    }

    Optional<String> problem() {
        if (needsGuide() && guide == null) {
            return Optional.of(
                    way == Way.TIME ? tr("Choose the column of times.") : tr("Choose the column of groups."));
        } else if (way == Way.HOLD_OUT) {
            return Fields.number(share)
                            .filter(part -> part.signum() > 0 && part.compareTo(BigDecimal.ONE) < 0)
                            .isPresent()
                    ? Optional.empty()
                    : Optional.of(tr("The share must be a number between 0 and 1, such as 0.3."));
        }
        int least = way == Way.TIME ? 1 : 2;
        return folds.isBlank() || (folds.strip().matches("[0-9]{1,9}") && Integer.parseInt(folds.strip()) >= least)
                ? Optional.empty()
                : Optional.of(tr("Folds must be a whole number of at least {0}.", least));
    }
}
