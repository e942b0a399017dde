package org.polymine.kernels.patterns;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.polymine.api.Algorithm;
import org.polymine.testkit.Trial;

/** Runs a miner with settings as users type them. */
public abstract class MinerTrials {
    private final List<Trial> trials = new ArrayList<>();

    protected abstract Algorithm<PatternParams> miner();

    @AfterEach
    void closeTrials() {
        trials.forEach(Trial::close);
    }

    protected Trial trial(String... settings) {
        Trial trial = new Trial(miner());
        for (String setting : settings) {
            trial.param(setting.substring(0, setting.indexOf('=')), setting.substring(setting.indexOf('=') + 1));
        }
        trials.add(trial);
        return trial;
    }
}
