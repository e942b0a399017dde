package org.polymine.plugin.explainchange;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.kernels.description.Tails;

/** Weighs segments of some cells against the rest of those cells: by how much each departs, and whether that can be chance. */
final class Judge {
    /** A departure must be this share of the measure itself, however little the whole has changed. */
    private static final double LEAST_OF_LEVEL = 0.001;

    /** Where there is no test: the share of the measure, and the difference in pace, that make a segment notable. */
    private static final double PLAIN_SIZE = 0.01;

    private static final double PLAIN_PACE = 0.1;
    private static final int LEAST_DAY_PAIRS = 4;

    /** The sums of a segment. */
    record Sums(Tally tally, List<PairedCells.Sums> paired) {}

    /** How many times more the daily counts vary than independent facts' would, and how well that is known. */
    record Clumping(double factor, double freedom) {
        static final Clumping NONE = new Clumping(1, 0);
    }

    private final Facts facts;
    private final Cells cells;
    private final int[] part;
    private final List<PairedCells> paired;
    private final Tally whole;
    private final double level;
    private final double leastDeparture;

    Judge(Facts facts, Cells cells, int[] part, double leastShare) {
        this.facts = facts;
        this.cells = cells;
        this.part = part;
        paired = IntStream.range(0, cells.isPanel() ? cells.signalCount() : 0)
                .mapToObj(signal -> new PairedCells(cells, signal, part))
                .toList();
        whole = of(part).tally();
        Flow all = facts.whole();
        double size = IntStream.range(0, cells.size())
                .mapToDouble(cell -> cells.tally(cell).size())
                .sum();
        boolean average = facts.layout().isAverage();
        level = size / (average ? all.before().units() + all.after().units() : 2);
        double change = average
                ? all.after().rate() - all.before().rate()
                : all.after().sum() - all.before().sum() * facts.periods().stretch();
        leastDeparture = Math.max(leastShare * Math.abs(change), LEAST_OF_LEVEL * level);
    }

    Sums empty() {
        return new Sums(
                new Tally(cells.signalCount()),
                Stream.generate(PairedCells.Sums::new).limit(paired.size()).toList());
    }

    void add(Sums sums, int cell) {
        sums.tally().add(cells.tally(cell));
        for (int signal = 0; signal < paired.size(); signal++) {
            paired.get(signal).add(sums.paired().get(signal), cell);
        }
    }

    Sums of(int[] segment) {
        Sums sums = empty();
        Arrays.stream(segment).forEach(cell -> add(sums, cell));
        return sums;
    }

    boolean leavesARest(Tally own) {
        return whole.rows(0) > own.rows(0) && whole.rows(1) > own.rows(1);
    }

    /** How much of the change would go if it had moved as the rest did. An average's mix and rate do not cancel. */
    double departure(Tally own) {
        Tally rest = whole.minus(own);
        if (!facts.layout().isAverage()) {
            return Math.abs(own.sum(1)
                    - own.sum(0)
                    - (rest.size() > 0 ? (rest.sum(1) - rest.sum(0)) / rest.size() * own.size() : 0));
        }
        double rate = own.inBoth() ? own.rate(1) - own.rate(0) - (rest.rate(1) - rest.rate(0)) : 0;
        double drift = own.units(1) - own.units(0) / whole.units(0) * whole.units(1);
        return (Math.abs(own.units(1) * rate) + Math.abs(drift * (own.rate(0) - rest.rate(0))))
                / facts.whole().after().units();
    }

    boolean isMaterial(Tally own) {
        return departure(own) > leastDeparture;
    }

    /** What giving it a pace of its own would take off the squared errors. It ranks segments where evidence cannot. */
    double gain(Tally own) {
        double share = share(own);
        return Math.pow(departure(own) * (facts.layout().isAverage() ? 1 : 1 - share), 2)
                / Math.max(1e-12, share * (1 - share));
    }

    private double share(Tally own) {
        return facts.layout().isAverage()
                ? (own.units(0) + own.units(1)) / (whole.units(0) + whole.units(1))
                : own.size() / whole.size();
    }

    /** Of two halves that differ, the news is the one that moved more. */
    double movement(Tally own) {
        if (!own.inBoth()) {
            return Double.POSITIVE_INFINITY;
        } else if (facts.layout().isAverage()) {
            return Math.abs(own.rate(1) - own.rate(0))
                    + 1e-9 * level * (own.units(1) / whole.units(1) - own.units(0) / whole.units(0));
        }
        return Math.abs(own.sum(1) - own.sum(0) * facts.periods().stretch()) / Math.max(Double.MIN_NORMAL, own.size());
    }

    /** The strongest of its tests, corrected for their number. It is infinite where chance does not come into it. */
    double evidence(Sums sums, Clumping clumping) {
        Tally own = sums.tally();
        Tally rest = whole.minus(own);
        boolean large = departure(own) >= PLAIN_SIZE * level;
        if (!cells.isTested()) {
            return large && departure(own) >= PLAIN_PACE * share(own) * level
                    ? Double.POSITIVE_INFINITY
                    : Double.NEGATIVE_INFINITY;
        } else if (cells.isPanel() && !own.inBoth() && large) {
            return Double.POSITIVE_INFINITY;
        }
        double evidence = ofCounts(own, rest, clumping);
        for (int signal = 0; signal < cells.signalCount(); signal++) {
            Optional<Tally.Shift> mine = cells.shift(own, signal);
            Optional<Tally.Shift> theirs = cells.shift(rest, signal);
            if (mine.isPresent() && theirs.isPresent()) {
                double gap = mine.get().change() - theirs.get().change();
                evidence = Math.max(
                        evidence,
                        Tails.chiSquared(
                                gap
                                        * gap
                                        / Math.max(
                                                1e-18,
                                                mine.get().variance()
                                                        + theirs.get().variance()),
                                1));
            }
            if (cells.isPanel()) {
                evidence = Math.max(
                        evidence, paired.get(signal).evidence(sums.paired().get(signal)));
            }
        }
        return evidence - Math.log(1 + cells.signalCount() * (cells.isPanel() ? 3 : 1));
    }

    /** The G test of segment against period, with the correction for continuity. */
    private double ofCounts(Tally own, Tally rest, Clumping clumping) {
        double excess = own.rows(1) - own.rows() * whole.rows(1) / whole.rows();
        double kept = Math.signum(excess) * Math.max(0, Math.abs(excess) - 0.5);
        double statistic = 0;
        for (int side = 0; side < 2; side++) {
            double share = whole.rows(side) / whole.rows();
            double shift = side == 1 ? kept : -kept;
            statistic += deviance(own.rows() * share, shift) + deviance(rest.rows() * share, -shift);
        }
        return clumping.factor() > 1
                ? Tails.student(statistic / clumping.factor(), clumping.freedom())
                : Tails.chiSquared(statistic, 1);
    }

    private static double deviance(double expected, double excess) {
        return 2 * (expected + excess) * Math.log1p(excess / expected);
    }

    /** Facts come in clumps, as a receipt's lines do. Differences between neighbouring days show that, and not the seasons. */
    Clumping clumping(int[] segment) {
        byte[] places = new byte[cells.size()];
        Arrays.stream(part).forEach(cell -> places[cell] = 1);
        Arrays.stream(segment).forEach(cell -> places[cell] = 2);
        int moments = IntStream.range(0, facts.size()).map(facts::moment).max().orElse(0) + 1;
        int[][][] counts = new int[2][3][moments];
        for (int fact = 0; fact < facts.size(); fact++) {
            counts[facts.side(fact)][places[cells.of(fact)]][facts.moment(fact)]++;
        }
        double squares = 0;
        double expected = 0;
        int pairs = 0;
        for (int[][] side : counts) {
            double share = Arrays.stream(side[2]).sum()
                    / ((double) Arrays.stream(side[1]).sum()
                            + Arrays.stream(side[2]).sum());
            int[] days = IntStream.range(0, moments)
                    .filter(day -> side[1][day] + side[2][day] > 0)
                    .toArray();
            for (int index = 1; index < days.length; index++) {
                int today = side[1][days[index]] + side[2][days[index]];
                int yesterday = side[1][days[index - 1]] + side[2][days[index - 1]];
                squares += Math.pow(side[2][days[index]] - side[2][days[index - 1]] - share * (today - yesterday), 2);
                expected += share * (1 - share) * (today + yesterday);
                pairs++;
            }
        }
        return pairs < LEAST_DAY_PAIRS || expected == 0 ? Clumping.NONE : new Clumping(squares / expected, pairs);
    }
}
