package org.polymine.engine.contest;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.engine.evaluate.Goal;
import org.polymine.engine.evaluate.Measure;
import org.polymine.engine.evaluate.Stakes;
import org.polymine.engine.evaluate.Validation;
import org.polymine.engine.input.Aim;

/**
 * How a contest is held.
 *
 * @param measure null for cost where there are costs, and otherwise AUC for two classes, accuracy for more, and RMSE for a number
 * @param validation how the rows that are not set aside are divided
 * @param test the name of the rows that judge the winner; null to set some aside
 * @param pick which proposal is reported and kept
 */
public record Rules(
        Aim task,
        @Nullable Measure measure,
        Goal goal,
        Validation validation,
        @Nullable String test,
        Duration budget,
        Pick pick) {
    public static final int DEFAULT_FOLDS = 5;
    public static final String DEFAULT_BUDGET = "60s";

    private static final Pattern TIME =
            Pattern.compile("(\\d{1,7}(?:\\.\\d{1,3})?)\\s*(s|sec|seconds?|m|min|minutes?|h|hours?)?");

    public Rules {
        if (budget.toMillis() < 1000 || budget.toHours() > 240) {
            throw new RefusedException("The budget must be from 1s to 240h.");
        }
    }

    public enum Pick {
        BEST,
        SIMPLEST
    }

    /** Such as 90s, 5m or 2h. A bare number is seconds. */
    public static Duration budget(String text) {
        Matcher time = TIME.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!time.matches()) {
            throw new RefusedException("The budget must be a time such as 60s, 5m or 2h, but is '" + text + "'.");
        }
        char unit = requireNonNullElse(time.group(2), "s").charAt(0);
        return Duration.ofMillis(
                Math.round(Double.parseDouble(time.group(1)) * 1000 * (unit == 'h' ? 3600 : unit == 'm' ? 60 : 1)));
    }

    /** A measure or a goal says which task is meant. */
    public Aim aim() {
        if (task != Aim.AUTO) {
            return task;
        }
        return measure != null ? measure.aim() : goal.equals(Goal.NONE) ? Aim.AUTO : Aim.CLASSIFICATION;
    }

    Measure measureFor(Field target, Stakes stakes) {
        Aim aim = Aim.of(target);
        if (measure == null) {
            return aim == Aim.REGRESSION
                    ? Measure.RMSE
                    : stakes.hasCosts() ? Measure.COST : target.labels().size() == 2 ? Measure.AUC : Measure.ACCURACY;
        } else if (!Measure.of(aim, stakes).contains(measure)) {
            throw new RefusedException("The measure " + measure.id() + " needs "
                    + (measure.aim() == aim
                            ? "costs."
                            : "a task of " + measure.aim().id() + "."));
        }
        return measure;
    }
}
