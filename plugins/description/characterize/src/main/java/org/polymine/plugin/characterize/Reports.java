package org.polymine.plugin.characterize;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.polymine.api.Drawing;
import org.polymine.api.Report;
import org.polymine.kernels.description.Facet;
import org.polymine.kernels.description.Prose;
import org.polymine.kernels.description.Tails;
import org.polymine.kernels.words.Listing;
import org.polymine.kernels.words.Phrases;

/** The parts of the result. */
final class Reports {
    private static final double MOST_ROWS = 0.75;
    private static final int MOST_NAMED = 4;

    private record Line(Concept concept, String kind, String condition, Concept.Count count, double evidence) {
        double tWeight() {
            return (double) count.own() / concept.all().own();
        }

        double elsewhere() {
            return (double) count.others() / concept.all().others();
        }

        String sentence() {
            if (kind.equals("trait")) {
                return "Where " + concept.phrase() + ", " + condition + " in " + Prose.percent(tWeight())
                        + " of the rows, against " + Prose.percent(elsewhere()) + " of the others.";
            }
            return "These traits together cover " + Prose.percent(tWeight()) + " of the "
                    + Phrases.count(concept.all().own(), "row") + " where "
                    + concept.phrase() + ". Of all rows that have them, " + Prose.percent(count.dWeight())
                    + " are in that class, against "
                    + Prose.percent(concept.all().dWeight()) + " overall.";
        }
    }

    private record Typical(Facet level, BitSet values, double share) {}

    private Reports() {}

    static Report description(List<Concept> concepts) {
        List<Line> lines = new ArrayList<>();
        for (Concept concept : concepts) {
            List<Concept.Trait> traits = concept.traits();
            traits.forEach(trait -> lines.add(new Line(
                    concept,
                    "trait",
                    trait.level().phrase(trait.values()),
                    concept.count(trait::holds),
                    trait.evidence())));
            Concept.Count together = concept.count(row -> traits.stream().allMatch(trait -> trait.holds(row)));
            if (traits.size() > 1 && together.own() > 0) {
                lines.add(new Line(
                        concept,
                        "rule",
                        traits.stream()
                                .map(trait -> trait.level().phrase(trait.values()))
                                .collect(joining("; ")),
                        together,
                        Double.NaN));
            }
        }
        return weights(lines)
                .text("kind", Line::kind)
                .number("corrected_p", line -> Tails.p(line.evidence()))
                .text("sentence", Line::sentence)
                .report()
                .drawn(new Drawing.Memo("What sets each class apart", "sentence"));
    }

    static Report relation(List<Concept> concepts) {
        return weights(concepts.stream()
                        .flatMap(concept -> concept.relation().stream()
                                .map(tuple -> new Line(concept, "tuple", tuple.getKey(), tuple.getValue(), Double.NaN)))
                        .toList())
                .report()
                .drawn(new Drawing.Bars(
                        "The share of the class, and of the other rows",
                        "condition",
                        List.of("t_weight", "share_of_others")))
                .chosenBy("class");
    }

    private static Listing<Line> weights(List<Line> lines) {
        return new Listing<>(lines)
                .nominal("class", line -> line.concept().label())
                .text("condition", Line::condition)
                .whole("rows", line -> line.count().own())
                .number("t_weight", Line::tWeight)
                .number("share_of_others", Line::elsewhere)
                .number("d_weight", line -> line.count().dWeight());
    }

    /** Each attribute's commonest values, or the middle half of its numbers. */
    static Report profile(List<Attribute> attributes) {
        return new Listing<>(attributes.stream().map(Reports::typical).toList())
                .text("condition", typical -> typical.level().phrase(typical.values()))
                .number("t_weight", Typical::share)
                .text(
                        "sentence",
                        typical -> "In " + Prose.percent(typical.share()) + " of the rows, "
                                + typical.level().phrase(typical.values()) + ".")
                .report()
                .drawn(
                        new Drawing.Memo("What is typical", "sentence"),
                        new Drawing.Bars("The share of the rows", "condition", List.of("t_weight")));
    }

    private static Typical typical(Attribute attribute) {
        Facet level = attribute.levels().get(0);
        int[] counts = level.counts();
        BitSet values = new BitSet();
        int covered = 0;
        for (int value = 0; value < level.size(); value++) {
            boolean central =
                    covered + counts[value] > (1 - MOST_ROWS) * level.rows() && covered < MOST_ROWS * level.rows();
            values.set(value, level.isOrdered() ? central : value < MOST_NAMED && covered < MOST_ROWS * level.rows());
            covered += counts[value];
        }
        if (values.isEmpty()) {
            values.set(level.size());
        }
        return new Typical(
                level,
                values,
                (double) values.stream().map(value -> counts[value]).sum() / level.rows());
    }

    static Report hierarchies(List<Attribute> attributes) {
        return new Listing<>(attributes)
                .text("hierarchy", attribute -> String.join(" < ", attribute.chain()))
                .text("source", Attribute::source)
                .text(
                        "levels",
                        attribute -> attribute.levels().stream()
                                .map(level -> level.name() + " (" + level.size() + ")")
                                .collect(joining(", ")))
                .report();
    }
}
