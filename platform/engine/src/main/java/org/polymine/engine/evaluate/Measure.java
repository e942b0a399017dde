package org.polymine.engine.evaluate;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.polymine.api.RefusedException;
import org.polymine.engine.input.Aim;

/** A figure by which predictions are judged. */
public enum Measure {
    ACCURACY(Aim.CLASSIFICATION, true),
    AUC(Aim.CLASSIFICATION, true),
    KAPPA(Aim.CLASSIFICATION, true),
    PRECISION(Aim.CLASSIFICATION, true),
    RECALL(Aim.CLASSIFICATION, true),
    F1(Aim.CLASSIFICATION, true),
    LOG_LOSS(Aim.CLASSIFICATION, false),
    /** The mean for a row. */
    COST(Aim.CLASSIFICATION, false),
    RMSE(Aim.REGRESSION, false),
    MAE(Aim.REGRESSION, false),
    R_SQUARED(Aim.REGRESSION, true);

    private final Aim aim;
    private final boolean higherIsBetter;

    Measure(Aim aim, boolean higherIsBetter) {
        this.aim = aim;
        this.higherIsBetter = higherIsBetter;
    }

    /** Those that apply. */
    public static List<Measure> of(Aim aim, Stakes stakes) {
        return Arrays.stream(values())
                .filter(measure -> measure.aim == aim && (measure != COST || stakes.hasCosts()))
                .toList();
    }

    public static Measure parse(String text) {
        String id = text.strip().replace('-', '_');
        return Arrays.stream(values())
                .filter(measure -> measure.name().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new RefusedException("There is no measure '" + text + "'. The measures are "
                        + Arrays.stream(values()).map(Measure::id).collect(joining(", ")) + "."));
    }

    public Aim aim() {
        return aim;
    }

    /** A value as one of which more is better. */
    public double merit(double value) {
        return higherIsBetter ? value : -value;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
