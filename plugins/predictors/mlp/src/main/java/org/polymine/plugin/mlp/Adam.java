package org.polymine.plugin.mlp;

/** Steps that follow the running mean of the gradient, divided by the root of that of its square. */
final class Adam {
    private static final double MEAN_MEMORY = 0.9;
    private static final double SQUARE_MEMORY = 0.999;

    /** Decay takes unused weights towards 0, and arithmetic on the very smallest numbers is slow. */
    private static final double TINY = 1e-30;

    private final double[][][] weights;
    private final double[][][] means;
    private final double[][][] squares;
    private final double decay;
    private long steps;

    /** The decay is for the mean loss, and spares the biases. */
    Adam(Perceptron network, double decay) {
        weights = network.weights;
        means = network.zeros();
        squares = network.zeros();
        this.decay = decay;
    }

    /** Takes the gradient times {@code scale} as that of the mean loss, and clears it. */
    void step(double[][][] gradient, double scale, double rate) {
        steps++;
        double size = rate
                * Math.sqrt(1 - Math.pow(SQUARE_MEMORY, (double) steps))
                / (1 - Math.pow(MEAN_MEMORY, (double) steps));
        for (int layer = 0; layer < weights.length; layer++) {
            for (int source = 0; source < weights[layer].length; source++) {
                double[] line = weights[layer][source];
                double[] slopes = gradient[layer][source];
                double[] mean = means[layer][source];
                double[] square = squares[layer][source];
                double ownDecay = source == 0 ? 0 : decay;
                for (int unit = 0; unit < line.length; unit++) {
                    double slope = scale * slopes[unit] + ownDecay * line[unit] + TINY;
                    mean[unit] = MEAN_MEMORY * mean[unit] + (1 - MEAN_MEMORY) * slope;
                    square[unit] = SQUARE_MEMORY * square[unit] + (1 - SQUARE_MEMORY) * slope * slope;
                    line[unit] -= size * mean[unit] / (Math.sqrt(square[unit]) + 1e-8);
                    slopes[unit] = 0;
                }
            }
        }
    }
}
