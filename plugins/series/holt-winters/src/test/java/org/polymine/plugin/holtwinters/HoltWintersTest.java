package org.polymine.plugin.holtwinters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.polymine.kernels.features.Answers;
import org.polymine.kernels.series.ForecasterKit;
import org.polymine.kernels.series.Signals;

class HoltWintersTest extends ForecasterKit {
    @Test
    void forecastsAirPassengersAsWellAsR() {
        List<Map<String, Object>> accuracy = onAirPassengers(trial());
        assertThat(accuracy.get(0)).containsEntry("model", "linear trend, multiplicative season");
        assertThat((Double) accuracy.get(0).get("mae")).isLessThan(referenceError("r_hw_multiplicative"));
        assertThat(accuracy.get(1)).containsEntry("mae", referenceError("seasonal_naive"));
    }

    @Test
    void followsTheLastValueWithAWeightOfOne() {
        double[] walk = Signals.walk(30, 3);
        List<Map<String, Object>> forecast = Answers.part(
                trial().param("alpha", 1)
                        .param("trend", "none")
                        .param("period", 1)
                        .param("horizon", 4)
                        .mine(Signals.monthly(walk)),
                "forecast");
        double[] upper = Answers.numbers(forecast, "upper");
        assertThat(Answers.numbers(forecast, "forecast")).containsOnly(new double[] {walk[29]}, within(1e-9));
        assertThat((upper[3] - walk[29]) / (upper[0] - walk[29])).isCloseTo(2, within(1e-6));
    }

    @Test
    void refusesFactorsOfNegativeValues() {
        assertThatThrownBy(() -> trial().param("season", "multiplicative")
                        .mine(Signals.monthly(Signals.noisy(48, 1, at -> 9 * Signals.wave(at, 12)))))
                .hasMessageContaining("season=additive");
    }
}
