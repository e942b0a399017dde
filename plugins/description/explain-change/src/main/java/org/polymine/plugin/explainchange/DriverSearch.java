package org.polymine.plugin.explainchange;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Context;
import org.polymine.kernels.description.Tails;

/**
 * Divides the cells into parts. Each step splits off the segment with most evidence, from the remainder or from a part found earlier,
 * and later steps compare only what is left: so a parent is not named for its child's news, nor a child for its parent's.
 */
final class DriverSearch {
    private static final int MOST_MEMBERS = 3;

    /** The beam is as wide as this many cells, times the square of the dimensions, allow. A small cube is searched whole. */
    private static final double BEAM_WORK = 1e6;

    private static final int NARROWEST = 2;
    private static final int WIDEST = 30;
    private static final int MOST_VERIFIED = 100;

    /** Between equals, the shorter description wins. */
    private static final double BREVITY = 0.9;

    private static final Comparator<Candidate> BEST_FIRST = Comparator.<Candidate>comparingDouble(
                    candidate -> -candidate.evidence())
            .thenComparingDouble(candidate -> -candidate.gain());

    /** The remainder has the segment of the whole. The evidence is corrected for the search. */
    record Part(Segment segment, BitSet cells, double evidence) {}

    private record Candidate(
            Segment segment, Judge.Sums sums, double evidence, double departure, double gain, boolean eligible) {}

    private final Facts facts;
    private final Cells cells;
    private final ExplainChange.Params params;
    private final Context context;

    DriverSearch(Facts facts, Cells cells, ExplainChange.Params params, Context context) {
        this.facts = facts;
        this.cells = cells;
        this.params = params;
        this.context = context;
    }

    /** The remainder comes first. */
    List<Part> find() {
        BitSet all = new BitSet();
        all.set(0, cells.size());
        List<Part> parts = new ArrayList<>(List.of(new Part(Segment.WHOLE, all, Double.NaN)));
        List<Optional<Candidate>> offers = new ArrayList<>(List.of(bestIn(parts.get(0))));
        BitSet divided = new BitSet();
        List<Double> departures = new ArrayList<>();
        while (parts.size() <= params.maxDrivers()) {
            context.progress(0.9 * parts.size() / (params.maxDrivers() + 1));
            Optional<Candidate> best = offers.stream().flatMap(Optional::stream).min(BEST_FIRST);
            if (best.isEmpty()) {
                break;
            }
            int from = offers.indexOf(best);
            BitSet taken = new BitSet();
            Arrays.stream(best.get()
                            .segment()
                            .select(cells, parts.get(from).cells().stream().toArray()))
                    .forEach(taken::set);
            parts.get(from).cells().andNot(taken);
            parts.add(new Part(best.get().segment(), taken, best.get().evidence()));
            divided.set(from);
            departures.add(best.get().departure());
            offers.set(from, bestIn(parts.get(from)));
            offers.add(bestIn(parts.get(parts.size() - 1)));
        }
        for (int index = parts.size() - 1; index > 0; index--) {
            Part part = parts.get(index);
            Optional<Part> heir = !standsOut(
                            part,
                            parts.get(0),
                            divided.get(index) ? Double.POSITIVE_INFINITY : departures.get(index - 1))
                    ? Optional.of(parts.get(0))
                    : parts.stream()
                            .skip(1)
                            .filter(parent -> Crossings.isMere(cells, part.segment(), parent.segment()))
                            .findFirst();
            if (heir.isPresent()) {
                heir.get().cells().or(parts.remove(index).cells());
            }
        }
        return parts.stream()
                .map(part -> new Part(shortest(part.segment()), part.cells(), part.evidence()))
                .toList();
    }

    /** A parent may have had no news but its children's, and any part may have differed only from parts that were split off later. */
    private boolean standsOut(Part part, Part remainder, double firstDeparture) {
        Judge judge = new Judge(
                facts,
                cells,
                IntStream.concat(part.cells().stream(), remainder.cells().stream())
                        .toArray(),
                params.minShare());
        int[] own = part.cells().stream().toArray();
        Judge.Sums sums = judge.of(own);
        if (judge.departure(sums.tally()) > firstDeparture / 2) {
            return true;
        }
        return judge.isMaterial(sums.tally())
                && isSignificant(judge.evidence(sums, judge.clumping(own)) - Math.log(params.maxDrivers()));
    }

    /** A city needs no region beside it. */
    private Segment shortest(Segment segment) {
        int[] all = cells.all();
        int size = segment.select(cells, all).length;
        Segment kept = segment;
        for (int dimension : segment.members().keySet()) {
            if (kept.without(dimension).select(cells, all).length == size) {
                kept = kept.without(dimension);
            }
        }
        return kept;
    }

    private boolean isSignificant(double evidence) {
        return evidence >= -Math.log(params.alpha());
    }

    private Optional<Candidate> bestIn(Part part) {
        int[] own = part.cells().stream().toArray();
        Judge judge = new Judge(facts, cells, own, params.minShare());
        List<Candidate> hopeful = new ArrayList<>();
        int width = (int) Math.max(
                NARROWEST,
                Math.min(
                        WIDEST,
                        BEAM_WORK / cells.size() / Math.pow(facts.dimensions().size(), 2)));
        List<Segment> beam = List.of(part.segment());
        for (int length = part.segment().members().size(); length < MOST_MEMBERS; length++) {
            boolean first = length == part.segment().members().size();
            List<Segment> parents = beam;
            List<List<Candidate>> byDimension =
                    context.parallel(parents.size(), index -> extend(judge, parents.get(index), own, first)).stream()
                            .flatMap(List::stream)
                            .toList();
            byDimension.stream()
                    .flatMap(List::stream)
                    .filter(candidate -> candidate.eligible() && isSignificant(candidate.evidence()))
                    .forEach(hopeful::add);
            beam = (first
                            ? byDimension.stream().flatMap(each -> promising(each, width))
                            : promising(
                                    byDimension.stream().flatMap(List::stream).toList(), 3 * width))
                    .map(Candidate::segment)
                    .distinct()
                    .toList();
        }
        return verified(judge, own, hopeful);
    }

    /** One odd cell gives its parents a large departure, but little evidence. */
    private static Stream<Candidate> promising(List<Candidate> candidates, int count) {
        return Stream.concat(
                candidates.stream().sorted(BEST_FIRST).limit(count),
                candidates.stream()
                        .sorted(Comparator.comparingDouble(candidate -> -candidate.gain()))
                        .limit(count));
    }

    /** Allowing for clumps takes a pass over the facts, and only lowers the evidence, so it ends once no rival can catch up. */
    private Optional<Candidate> verified(Judge judge, int[] own, List<Candidate> hopeful) {
        Optional<Candidate> best = Optional.empty();
        for (Candidate candidate :
                hopeful.stream().sorted(BEST_FIRST).limit(MOST_VERIFIED).toList()) {
            if (best.isPresent() && BEST_FIRST.compare(best.get(), candidate) <= 0) {
                break;
            }
            context.checkCancelled();
            double evidence = judge.evidence(
                            candidate.sums(), judge.clumping(candidate.segment().select(cells, own)))
                    - cost(candidate.segment());
            best = Stream.concat(
                            best.stream(),
                            Stream.of(new Candidate(
                                    candidate.segment(),
                                    candidate.sums(),
                                    evidence,
                                    candidate.departure(),
                                    candidate.gain(),
                                    true)))
                    .filter(each -> isSignificant(each.evidence()))
                    .min(BEST_FIRST);
        }
        return best;
    }

    /** The level is shared equally among lengths, then among sets of dimensions, and then among their members. */
    private double cost(Segment segment) {
        int dimensions = facts.dimensions().size();
        return Math.log(Math.min(MOST_MEMBERS, dimensions))
                + Tails.logChoose(dimensions, segment.members().size())
                + segment.members().keySet().stream()
                        .mapToDouble(each ->
                                Math.log(facts.dimensions().get(each).members().size()))
                        .sum();
    }

    /** By each further dimension. They share one pass, since fetching a cell costs more than adding it. */
    private List<List<Candidate>> extend(Judge judge, Segment parent, int[] part, boolean wholePart) {
        context.checkCancelled();
        int[] free = IntStream.range(0, facts.dimensions().size())
                .filter(dimension -> !parent.members().containsKey(dimension))
                .toArray();
        Judge.@Nullable Sums[][] sums = new Judge.Sums[free.length][];
        Arrays.setAll(
                sums,
                index -> new Judge.Sums
                        [facts.dimensions().get(free[index]).members().size()]);
        for (int cell : parent.select(cells, part)) {
            for (int index = 0; index < free.length; index++) {
                int member = cells.member(cell, free[index]);
                Judge.Sums own = sums[index][member];
                if (own == null) {
                    own = judge.empty();
                    sums[index][member] = own;
                }
                judge.add(own, cell);
            }
        }
        return IntStream.range(0, free.length)
                .mapToObj(index -> weigh(judge, parent, free[index], sums[index], wholePart))
                .toList();
    }

    private List<Candidate> weigh(
            Judge judge, Segment parent, int dimension, Judge.@Nullable Sums[] byMember, boolean wholePart) {
        List<Judge.Sums> present =
                Arrays.stream(byMember).flatMap(Stream::ofNullable).toList();
        double leastMovement = wholePart && present.size() == 2
                ? Math.max(
                        judge.movement(present.get(0).tally()),
                        judge.movement(present.get(1).tally()))
                : Double.NEGATIVE_INFINITY;
        double cost = cost(parent.and(dimension, 0));
        double discount = Math.pow(BREVITY, parent.members().size());
        List<Candidate> candidates = new ArrayList<>();
        for (int member = 0; member < byMember.length && present.size() > 1; member++) {
            Judge.Sums sums = byMember[member];
            if (sums != null && judge.leavesARest(sums.tally())) {
                candidates.add(new Candidate(
                        parent.and(dimension, member),
                        sums,
                        judge.evidence(sums, Judge.Clumping.NONE) - cost,
                        judge.departure(sums.tally()),
                        judge.gain(sums.tally()) * discount,
                        judge.isMaterial(sums.tally()) && judge.movement(sums.tally()) >= leastMovement));
            }
        }
        return promising(candidates, MOST_VERIFIED).distinct().toList();
    }
}
