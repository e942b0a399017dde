package org.polymine.plugin.bayesianmixture;

import java.util.List;
import org.polymine.api.Context;
import org.polymine.kernels.space.Stretches;

/** Some classes, whose shares add up to 1. */
record Mixture(List<Kind> components) {
    /** Is told a row's probabilities of the classes, on any thread. The array is used again. */
    interface Listener {
        void accept(int row, double[] probabilities);
    }

    int size() {
        return components.size();
    }

    boolean isCorrelated() {
        return components.get(0).covariance.isFull();
    }

    /** How many free numbers describe it. */
    int parameters() {
        return size() * components.get(0).parameters() - 1;
    }

    void classify(Cases cases, Context context, Listener listener) {
        Stretches.map(context, cases.size(), (from, to) -> {
            for (int index = from; index < to; ) {
                Posterior posterior = new Posterior(this, cases.gaps[index]);
                for (; index < to && posterior.suits(cases, index); index++) {
                    context.checkCancelled();
                    posterior.weigh(cases, index);
                    listener.accept(cases.rows[index], posterior.probabilities);
                }
            }
            return to;
        });
    }
}
