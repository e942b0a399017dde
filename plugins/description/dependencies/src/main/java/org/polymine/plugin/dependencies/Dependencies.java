package org.polymine.plugin.dependencies;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Drawing;
import org.polymine.api.Field;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.description.Effort;
import org.polymine.kernels.description.Facet;
import org.polymine.kernels.description.Tails;
import org.polymine.kernels.words.Listing;

/**
 * The dependency network of the Knowledge Discovery Workbench (Piatetsky-Shapiro and Matheus 1992). Functional dependencies are sought
 * on the values as they are, and probabilistic ones on ranges and frequent categories. A link that a third column accounts for is
 * listed apart, so that the network shows the direct ones.
 *
 * <p>Time is in rows x the square of the columns, and as much again for each triangle of links.
 */
@Component
public final class Dependencies implements Algorithm<Dependencies.Params> {
    public record Params(
            @Param(help = "The weakest dependency to report, from 0 to 1.", defaultValue = "0.1", range = "[0, 1]")
            double minStrength,

            @Param(
                    help = "The accepted chance of reporting anything where there is only noise.",
                    defaultValue = "0.05",
                    range = "(0, 1]")
            double alpha) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "dependencies",
                "Dependency network",
                "Draws which columns determine or predict which others, and tells direct links from indirect ones.",
                MiningFunction.DESCRIPTION,
                Set.of(Capability.NUMERIC_INPUTS, Capability.NOMINAL_INPUTS, Capability.MISSING_VALUES),
                "G. Piatetsky-Shapiro and C. J. Matheus, Knowledge Discovery Workbench for exploring business databases, International Journal of Intelligent Systems 7(7), 1992");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        List<Field> fields = Facet.describing(input.schema(), true);
        Effort.requirePairs("dependencies", fields.size(), fields.size() * (fields.size() - 1.0) / 2, input.rows());
        List<Variable> variables =
                context.parallel(fields.size(), index -> Variable.of(input, fields.get(index))).stream()
                        .filter(variable -> variable.values().size() > 1)
                        .toList();
        Web web = new Web(variables, params, context);
        List<Dependency> all = Stream.concat(
                        web.links().stream(), JointDeterminants.find(variables, web, params.alpha(), context).stream())
                .sorted(Comparator.comparing(Dependency::kind).thenComparingDouble(link -> -link.strength()))
                .toList();
        List<Dependency> direct =
                all.stream().filter(link -> link.via().isEmpty()).toList();
        List<Dependency> indirect =
                all.stream().filter(link -> !link.via().isEmpty()).toList();
        Result result = Result.of(
                "dependencies",
                listing(direct)
                        .text("sentence", Dependency::sentence)
                        .report()
                        .drawn(
                                new Drawing.Graph("Direct dependencies", "nodes", "links", null, true),
                                new Drawing.Memo("In words", "sentence")));
        if (!indirect.isEmpty()) {
            result = result.with(
                    "indirect", listing(indirect).text("via", Dependency::via).report());
        }
        return result.with("nodes", nodes(fields, direct))
                .withFigure("dependencies", direct.size())
                .withFigure("indirect", indirect.size())
                .withWarnings(
                        all.isEmpty()
                                ? List.of("Nothing notable: no column depends on another with a strength of "
                                        + params.minStrength()
                                        + " or more, beyond what chance would give among so many pairs.")
                                : List.of());
    }

    private static Listing<Dependency> listing(List<Dependency> links) {
        return new Listing<>(links)
                .text("from", Dependency::from)
                .text("to", Dependency::to)
                .text(
                        "kind",
                        link -> link.kind().name().toLowerCase(Locale.ROOT).replace('_', ' '))
                .number("weight", Dependency::strength)
                .number("mu", link -> link.forward().mu())
                .whole(
                        "exceptions",
                        link -> link.kind() == Dependency.Kind.PROBABILISTIC
                                ? Column.Whole.MISSING
                                : link.forward().exceptions())
                .number("corrected_p", link -> Tails.p(link.evidence()));
    }

    private static Report nodes(List<Field> fields, List<Dependency> links) {
        Map<String, Integer> degrees = new LinkedHashMap<>();
        fields.forEach(field -> degrees.put(field.name(), 0));
        links.forEach(link -> Stream.of(link.from(), link.to()).forEach(name -> degrees.merge(name, 1, Integer::sum)));
        return new Listing<>(List.copyOf(degrees.entrySet()))
                .text("node", Map.Entry::getKey)
                .whole("links", Map.Entry::getValue)
                .reportByFalling("links");
    }
}
