package org.polymine.plugin.explainchange;

import java.util.Arrays;
import java.util.Optional;

/** Where two stories cross, as web sales and summer drinks do, their common rows stand out from each without being a third. */
final class Crossings {
    /** The share of a child's difference from its parent that must be found outside the parent too. */
    private static final double ALIKE = 0.5;

    /** Growth in volume and in rate, both about as logarithms. */
    private record Pace(double volume, double rate) {
        static Pace of(Tally tally) {
            return new Pace(
                    Math.log((tally.rows(1) + 0.5) / (tally.rows(0) + 0.5)),
                    2
                            * (tally.rate(1) - tally.rate(0))
                            / Math.max(Double.MIN_NORMAL, Math.abs(tally.rate(1)) + Math.abs(tally.rate(0))));
        }

        Pace minus(Pace other) {
            return new Pace(volume - other.volume, rate - other.rate);
        }

        double size() {
            return Math.abs(volume) + Math.abs(rate);
        }
    }

    private Crossings() {}

    /** Whether the child's further members do within the parent only what they do elsewhere. */
    static boolean isMere(Cells cells, Segment child, Segment parent) {
        if (child.equals(parent)
                || !child.members().entrySet().containsAll(parent.members().entrySet())) {
            return false;
        }
        int[] inside = parent.select(cells, cells.all());
        int[] outside = Arrays.stream(cells.all())
                .filter(cell -> Arrays.binarySearch(inside, cell) < 0)
                .toArray();
        Segment further = child.beyond(parent);
        Optional<Pace> here = lead(cells, further, inside);
        Optional<Pace> elsewhere = lead(cells, further, outside);
        return here.isPresent()
                && elsewhere.isPresent()
                && here.get().minus(elsewhere.get()).size()
                        < (1 - ALIKE) * here.get().size();
    }

    private static Optional<Pace> lead(Cells cells, Segment segment, int[] among) {
        Tally own = cells.tally(segment.select(cells, among));
        Tally rest = cells.tally(among).minus(own);
        return own.rows() > 0 && rest.rows() > 0 ? Optional.of(Pace.of(own).minus(Pace.of(rest))) : Optional.empty();
    }
}
