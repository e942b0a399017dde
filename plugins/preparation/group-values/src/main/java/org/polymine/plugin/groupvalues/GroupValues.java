package org.polymine.plugin.groupvalues;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.RefusedException;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.kernels.prepare.ColumnChoice;
import org.polymine.kernels.words.Listing;
import org.polymine.kernels.words.Phrases;

/**
 * Replaces labels by their groups in a concept hierarchy (Han, Cai and Cercone 1992), merges rare labels into one, or
 * does the first and then the second. Time is linear in the cells.
 */
@Component
public final class GroupValues implements Algorithm<GroupValues.Params> {
    private static final double USUAL_SHARE = 0.01;

    /** A row counts as many times as its weight. */
    public record Params(
            @Param(
                    help =
                            "Labels with a smaller share of a column's values are merged. Without a hierarchy it is 0.01 unless given.",
                    range = "[0, 1]")
            @Nullable
            Double minShare,

            @Param(help = "Labels with fewer rows are merged.", range = "[1, )", insteadOf = "min-share") @Nullable
            Long minCount,

            @Param(help = "What the merged rare labels are called.", defaultValue = "other")
            String other,

            @Param(help = "Groups, as lines of 'group: member, member' or of 'member,group,wider group'.") @Nullable
            String hierarchy,

            @Param(
                    help = "How many steps to climb in the hierarchy, or the name of a column in its first line.",
                    defaultValue = "1")
            String level,

            @Param(help = ColumnChoice.HELP) @Nullable String columns) {
        public Params {
            if (other.isBlank()) {
                throw new RefusedException("The parameter other needs a name for the merged labels.");
            }
        }
    }

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "group-values",
                "Group categories",
                "Merges rare labels into one, or replaces labels by their groups in a hierarchy.",
                MiningFunction.PREPARATION,
                Set.of(Capability.NOMINAL_INPUTS, Capability.MISSING_VALUES, Capability.WEIGHTS),
                "J. Han, Y. Cai and N. Cercone, Knowledge discovery in databases: an attribute-oriented approach, VLDB 1992");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        List<Field> fields = ColumnChoice.categories(input, params.columns());
        double[] weights = input.weights();
        List<Grouping> columns = context.parallel(
                fields.size(),
                index -> new Grouping(
                        fields.get(index), input.nominal(fields.get(index).name()), weights));
        String typed = params.hierarchy();
        List<String> warnings = new ArrayList<>();
        if (typed != null) {
            warnings.addAll(climb(columns, new Hierarchy(typed), params.level()));
        }
        double share = requireNonNullElse(params.minShare(), typed == null ? USUAL_SHARE : 0);
        Long count = params.minCount();
        columns.forEach(column -> column.mergeRare(
                count != null ? (double) count : share * column.knownWeight(),
                params.other().strip()));
        List<Grouping> changed =
                columns.stream().filter(Grouping::changesAnything).toList();
        if (changed.isEmpty()) {
            warnings.add("No column has two rare labels to merge, so nothing is changed.");
        }
        warnings.addAll(Phrases.about(
                changed.stream()
                        .filter(column -> column.groups().size() == 1)
                        .map(Grouping::field)
                        .toList(),
                "is left with one label. Lower min-share, min-count or level to keep more.",
                "are left with one label each. Lower min-share, min-count or level to keep more."));
        Report groups = new Listing<>(columns.stream()
                        .flatMap(column -> column.groups().stream())
                        .toList())
                .text("column", group -> group.field().name())
                .text("group", Grouping.Group::name)
                .number("weight", Grouping.Group::weight)
                .whole("labels", group -> group.members().size())
                .text("members", group -> String.join(", ", group.members()))
                .report();
        return Result.of("groups", groups)
                .with(
                        "transform",
                        new Transform(changed.stream().map(Grouping::change).toList()))
                .withWarnings(warnings);
    }

    private static List<String> climb(List<Grouping> columns, Hierarchy hierarchy, String level) {
        int steps = hierarchy.steps(level);
        List<String> warnings = new ArrayList<>();
        boolean used = false;
        for (Grouping column : columns) {
            List<String> unknown = column.climb(hierarchy, steps);
            if (unknown.size() < column.field().labels().size()) {
                used = true;
                if (!unknown.isEmpty()) {
                    warnings.add("In '" + column.field().name()
                            + "', labels with no group in the hierarchy stay as they are: " + Phrases.some(unknown)
                            + ".");
                }
            }
        }
        if (!used) {
            throw new RefusedException("No input column of categories holds any of the hierarchy's members, "
                    + Phrases.some(hierarchy.values()) + ". Check their spelling, and that the column is an input.");
        }
        return warnings;
    }
}
