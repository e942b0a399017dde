package org.polymine.plugin.subgroups;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Drawing;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.description.Facet;
import org.polymine.kernels.description.Tails;
import org.polymine.kernels.words.Listing;
import org.polymine.kernels.words.Phrases;

/**
 * Subgroup discovery, after EXPLORA (Klösgen 1996). A beam search finds the conjunction whose rows differ most from the rest in the
 * target. If it is significant for the size of the whole space of descriptions, its rows are set aside and the search starts again,
 * so that no row is in two subgroups and none is an echo of another.
 *
 * <p>Time is in rows x columns x beam x conditions for each subgroup.
 */
@Component
public final class Subgroups implements Algorithm<Subgroups.Params> {
    private static final int MOST_VALUES = 100;
    private static final int RANGES = 40;
    private static final int CATEGORIES = 1_000;

    public record Params(
            @Param(help = "The class to describe. By default, the rarer of two, or each of more.") @Nullable
            String ofClass,

            @Param(help = "The most subgroups.", defaultValue = "8", range = "[1, 100]")
            int maxSubgroups,

            @Param(help = "The most conditions that describe one.", defaultValue = "3", range = "[1, 6]")
            int maxConditions,

            @Param(help = "The fewest rows in one.", defaultValue = "10", range = "[2, )")
            int minRows,

            @Param(
                    help = "The accepted chance of reporting anything where there is only noise.",
                    defaultValue = "0.05",
                    range = "(0, 1]")
            double alpha,

            @Param(
                    help = "How many descriptions of each length are extended.",
                    defaultValue = "20",
                    range = "[1, 1000]",
                    advanced = true)
            int beam) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "subgroups",
                "Subgroups",
                "Finds the groups of rows in which a class or a number is most unusual, and describes them in sentences.",
                MiningFunction.DESCRIPTION,
                Set.of(Capability.NUMERIC_INPUTS, Capability.NOMINAL_INPUTS, Capability.MISSING_VALUES),
                "W. Klösgen, Explora: a multipattern and multistrategy discovery assistant, in Advances in Knowledge Discovery and Data Mining, 1996");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        Target target = new Target(input, params.ofClass());
        List<Field> fields = Facet.describing(input.schema(), false);
        List<Facet> facets = context.parallel(fields.size(), index -> facet(input, fields.get(index)));
        int[] known = target.knownRows();
        List<Subgroup> found = new ArrayList<>();
        int[] owners = new int[input.rows()];
        int[] left = known;
        while (found.size() < params.maxSubgroups()) {
            context.progress((double) found.size() / params.maxSubgroups());
            Search search = new Search(facets, target, left, params, context);
            Optional<Search.Finding> best = search.best();
            if (best.isEmpty()) {
                break;
            }
            Description description = best.get().description();
            int[] rest =
                    Arrays.stream(left).filter(row -> !description.holds(row)).toArray();
            int[] own = description.select(left);
            int[] matching = description.select(known);
            found.add(new Subgroup(
                    found.size() + 1,
                    best.get(),
                    target.level(own, best.get().aim()),
                    target.level(rest, best.get().aim()),
                    matching.length,
                    Arrays.stream(matching)
                            .map(row -> owners[row])
                            .filter(owner -> owner > 0)
                            .distinct()
                            .sorted()
                            .boxed()
                            .toList()));
            Arrays.stream(own).forEach(row -> owners[row] = found.size());
            left = rest;
        }
        List<String> warnings = new ArrayList<>();
        if (known.length < input.rows()) {
            warnings.add("Left out " + Phrases.count(input.rows() - known.length, "row") + " with no '" + target.name()
                    + "'.");
        }
        if (found.isEmpty()) {
            warnings.add("Nothing notable: no subgroup of at least " + Phrases.count(params.minRows(), "row")
                    + " differs in '" + target.name() + "' by more than chance would give in a search of this size.");
        } else if (found.size() == params.maxSubgroups()) {
            warnings.add("The search ended at " + Phrases.count(found.size(), "subgroup")
                    + ". Raise max-subgroups to look for more.");
        }
        return Result.of("subgroups", report(found, target, known.length))
                .withFigure("subgroups", found.size())
                .withWarnings(warnings);
    }

    /** Whole numbers such as ages can be cut anywhere. */
    private static Facet facet(Table input, Field field) {
        Facet fine = Facet.of(input, field, field.type() == FieldType.WHOLE ? MOST_VALUES : RANGES, CATEGORIES);
        return field.type() == FieldType.WHOLE && fine.size() == MOST_VALUES
                ? Facet.of(input, field, RANGES, CATEGORIES)
                : fine;
    }

    private static Report report(List<Subgroup> found, Target target, int rows) {
        String figure = target.isNumber() ? "mean" : "share";
        Listing<Subgroup> listing = new Listing<>(found)
                .whole("subgroup", Subgroup::number)
                .text("description", Subgroup::description)
                .whole("rows", subgroup -> subgroup.own().rows());
        if (!target.isNumber()) {
            listing.text("class", subgroup -> target.label(subgroup.finding().aim()));
        }
        listing.number(figure, subgroup -> subgroup.own().mean())
                .number(figure + "_of_rest", subgroup -> subgroup.rest().mean());
        if (target.isNumber()) {
            listing.number("median", subgroup -> subgroup.own().median())
                    .number("median_of_rest", subgroup -> subgroup.rest().median());
        }
        return listing.number(
                        "corrected_p", subgroup -> Tails.p(subgroup.finding().evidence()))
                .whole("matching_rows", Subgroup::matching)
                .text("sentence", subgroup -> subgroup.sentence(target, rows))
                .report()
                .drawn(
                        new Drawing.Memo("What stands out", "sentence"),
                        new Drawing.Bars(
                                "Each subgroup against the rows that are left",
                                "description",
                                List.of(figure, figure + "_of_rest")));
    }
}
