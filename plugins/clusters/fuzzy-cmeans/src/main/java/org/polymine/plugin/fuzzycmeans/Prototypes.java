package org.polymine.plugin.fuzzycmeans;

import org.polymine.kernels.space.Pack;
import org.polymine.kernels.space.Space;

/** Centres, and the rule by which they share a point. */
final class Prototypes {
    final double[][] centres;
    final double fuzziness;

    Prototypes(double[][] centres, double fuzziness) {
        this.centres = centres;
        this.fuzziness = fuzziness;
    }

    /** They add up to 1. */
    double[] memberships(double[] point) {
        double[] memberships = new double[centres.length];
        share(point, new double[centres.length], memberships);
        return memberships;
    }

    /** Fills in a point's squared distances and its memberships. */
    void share(double[] point, double[] squares, double[] memberships) {
        for (int centre = 0; centre < centres.length; centre++) {
            squares[centre] = Space.square(point, centres[centre]);
        }
        // Ratios to the nearest cannot overflow, and give a point that lies on a centre wholly to it.
        double least = squares[Pack.least(squares, squares.length)];
        double sum = 0;
        for (int centre = 0; centre < centres.length; centre++) {
            memberships[centre] = squares[centre] == least ? 1 : power(least / squares[centre], 1 / (fuzziness - 1));
            sum += memberships[centre];
        }
        for (int centre = 0; centre < centres.length; centre++) {
            memberships[centre] /= sum;
        }
    }

    /** How strongly a membership draws its centre. */
    double pull(double membership) {
        return power(membership, fuzziness);
    }

    /** The usual fuzziness needs only the first two. */
    private static double power(double base, double exponent) {
        return exponent == 1 ? base : exponent == 2 ? base * base : Math.pow(base, exponent);
    }
}
