package org.polymine.plugin.regularities;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.ColumnName;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.description.Effort;
import org.polymine.kernels.description.Facet;
import org.polymine.kernels.description.Prose;
import org.polymine.kernels.progress.Progress;
import org.polymine.kernels.words.Phrases;

/**
 * Forty-Niner's search (Żytkow and Zembowicz 1993). Each pair of columns is tested as a contingency table, on all rows and in each
 * slice of a third column. A significant table of two numbers is refined into an equation where one fits.
 *
 * <p>Time is in rows x the cube of the columns, or their square without slices.
 */
@Component
public final class Regularities implements Algorithm<Regularities.Params> {
    private static final int RANGES = 8;
    private static final int CATEGORIES = 20;

    public record Params(
            @Param(help = "Whether to look within slices of the rows too.", defaultValue = "true")
            boolean slices,

            @Param(help = "The columns to slice by. By default, all.")
            List<ColumnName> sliceBy,

            @Param(help = "The weakest regularity to report, from 0 to 1.", defaultValue = "0.1", range = "[0, 1]")
            double minStrength,

            @Param(
                    help = "The least share of the variance that an equation explains.",
                    defaultValue = "0.5",
                    range = "[0, 1]")
            double minFit,

            @Param(
                    help = "The most regularities, of which those of the target, the strong and the wide come first.",
                    defaultValue = "50",
                    range = "[1, 1000]")
            int maxRegularities,

            @Param(
                    help = "The accepted chance of reporting anything where there is only noise.",
                    defaultValue = "0.05",
                    range = "(0, 1]")
            double alpha) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "regularities",
                "Regularities",
                "Searches pairs of columns, overall and in slices, for significant contingency tables and simple equations.",
                MiningFunction.DESCRIPTION,
                Set.of(Capability.NUMERIC_INPUTS, Capability.NOMINAL_INPUTS, Capability.MISSING_VALUES),
                "J. M. Żytkow and R. Zembowicz, Database exploration in search of regularities, Journal of Intelligent Information Systems 2(1), 1993");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        List<Field> fields = Facet.describing(input.schema(), true);
        String target = input.schema().target().map(Field::name).orElse("");
        Effort.requirePairs("regularities", fields.size(), fields.size() * (fields.size() - 1.0) / 2, input.rows());
        List<Facet> facets = facets(input, fields, context);
        List<Pair> pairs = Pair.among(facets, target);
        List<String> warnings = new ArrayList<>();
        List<Facet> slicers = params.slices() ? facets : List.of();
        if (params.slices() && !params.sliceBy().isEmpty()) {
            slicers = facets(
                    input,
                    params.sliceBy().stream()
                            .map(column -> input.schema().field(column.name()))
                            .distinct()
                            .toList(),
                    context);
        }
        if ((double) pairs.size() * slicers.size() * (input.rows() + 4.0 * Effort.OVERHEAD) > Effort.LIMIT) {
            warnings.add("Slices were not searched, since " + Phrases.count(pairs.size(), "pair") + " by "
                    + Phrases.count(slicers.size(), "column")
                    + " are too many for these rows. Name a few columns in slice-by.");
            slicers = List.of();
        }
        PairSearch search = new PairSearch(slicers, pairs.size(), params, context);
        Progress progress = new Progress(context, 0, 0.9);
        List<Regularity> significant = context
                .parallel(pairs.size(), index -> {
                    progress.advance(1.0 / pairs.size());
                    return search.in(pairs.get(index));
                })
                .stream()
                .flatMap(List::stream)
                .toList();
        List<Regularity> all = Regularity.withoutEchoes(significant, target)
                .sorted(Comparator.<Regularity, Boolean>comparing(
                                regularity -> !regularity.pair().y().name().equals(target))
                        .thenComparingDouble(regularity -> -regularity.interest(input.rows())))
                .toList();
        List<Finding> kept = context.parallel(
                Math.min(all.size(), params.maxRegularities()),
                index -> Finding.of(index + 1, all.get(index), input, params.minFit()));
        if (all.isEmpty()) {
            warnings.add(
                    pairs.isEmpty()
                            ? "There is no pair of columns that vary, so there is nothing to search."
                            : "Nothing notable: no pair of columns goes together with a strength of "
                                    + params.minStrength()
                                    + " or more, beyond what chance would give in a search of this size.");
        } else if (kept.size() < all.size()) {
            warnings.add("These are the first " + kept.size() + " of " + Prose.amount(all.size())
                    + " regularities. Raise max-regularities for more.");
        }
        return Reports.of(kept)
                .withFigure("regularities", all.size())
                .withFigure("pairs", pairs.size())
                .withWarnings(warnings);
    }

    private static List<Facet> facets(Table input, List<Field> fields, Context context) {
        return context.parallel(fields.size(), index -> Facet.of(input, fields.get(index), RANGES, CATEGORIES)).stream()
                .filter(facet -> facet.size() > 1)
                .toList();
    }
}
