package org.polymine.plugin.bayesianmixture;

/**
 * A mixture, and how well it explains some cases.
 *
 * @param logLikelihood in the columns' own units
 * @param weight that of all the cases
 */
record Fit(Mixture mixture, double logLikelihood, double weight, int iterations, boolean converged) {
    /** Schwarz's criterion: about -2 times the logarithm of the marginal likelihood, so lower is better. */
    double bic() {
        return mixture.parameters() * Math.log(weight) - 2 * logLikelihood;
    }
}
