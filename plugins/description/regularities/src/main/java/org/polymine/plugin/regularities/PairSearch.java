package org.polymine.plugin.regularities;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.polymine.api.Context;
import org.polymine.kernels.description.Contingency;
import org.polymine.kernels.description.Contingency.Association;
import org.polymine.kernels.description.Facet;
import org.polymine.kernels.description.Tails;

/** Tests a pair on all rows and in slices. Half of the level of significance goes to each. */
final class PairSearch {
    static final double CLEAR_TREND = 0.2;

    /** How much stronger than on all rows a regularity must be in a slice, beside the margin for chance. */
    private static final double STRONGER = 0.1;

    private static final int LEAST_ROWS = 10;
    private static final int MOST_SLICES = 3;

    private final List<List<Slice>> slices;
    private final int sliceCount;
    private final double pairCost;
    private final Regularities.Params params;
    private final Context context;

    PairSearch(List<Facet> slicers, int pairs, Regularities.Params params, Context context) {
        this.slices = slicers.stream().map(Slice::by).toList();
        this.sliceCount = slices.stream().mapToInt(List::size).sum();
        this.pairCost = Math.log((slicers.isEmpty() ? 1.0 : 2.0) * pairs);
        this.params = params;
        this.context = context;
    }

    /** Of the columns to slice by, only the one that shows most is told. */
    List<Regularity> in(Pair pair) {
        Contingency whole = Contingency.of(pair.x(), pair.y());
        Association overall = pair.assess(whole);
        List<Regularity> sliced = slices.stream()
                .filter(each -> !pair.has(each.get(0).facet()))
                .map(each -> inSlices(pair, each, overall))
                .max(Comparator.comparingDouble(found ->
                        found.stream().mapToDouble(Regularity::evidence).sum()))
                .orElse(List.of());
        List<Regularity> found = new ArrayList<>(sliced.subList(0, Math.min(MOST_SLICES, sliced.size())));
        Contingency rest = found.stream().map(Regularity::table).reduce(whole, Contingency::minus);
        // What holds overall only because of those slices is the same story.
        if (counts(overall, pairCost)
                && (counts(pair.assess(rest), pairCost)
                        || found.stream().anyMatch(each -> each.reverses(CLEAR_TREND)))) {
            found.add(new Regularity(pair, null, whole, overall, overall.evidence() - pairCost, overall));
        }
        return found;
    }

    private boolean counts(Association association, double cost) {
        return association.strength() >= params.minStrength()
                && Tails.p(association.evidence() - cost) <= params.alpha();
    }

    private List<Regularity> inSlices(Pair pair, List<Slice> ofOneColumn, Association overall) {
        context.checkCancelled();
        Facet slicer = ofOneColumn.get(0).facet();
        List<Contingency> tables = Contingency.within(pair.x(), pair.y(), slicer::code, slicer.size());
        double cost = pairCost + Math.log(sliceCount);
        List<Regularity> candidates = new ArrayList<>();
        for (Slice slice : ofOneColumn) {
            Contingency table = tables.subList(slice.first(), slice.last() + 1).stream()
                    .reduce(Contingency::plus)
                    .orElseThrow();
            if (table.total() >= LEAST_ROWS) {
                Association own = pair.assess(table);
                Regularity regularity = new Regularity(pair, slice, table, own, own.evidence() - cost, overall);
                double margin = Math.sqrt(2 * Math.log(sliceCount) / table.total())
                        * (1 - overall.strength() * overall.strength());
                if (counts(own, cost)
                        && (own.strength() >= overall.strength() + STRONGER + margin
                                || regularity.reverses(Math.max(CLEAR_TREND, margin)))) {
                    candidates.add(regularity);
                }
            }
        }
        candidates.sort(Comparator.comparingDouble(regularity -> -regularity.evidence()));
        List<Regularity> apart = new ArrayList<>();
        for (Regularity candidate : candidates) {
            if (apart.stream()
                    .noneMatch(taken -> requireNonNull(taken.slice()).overlaps(requireNonNull(candidate.slice())))) {
                apart.add(candidate);
            }
        }
        return apart;
    }
}
