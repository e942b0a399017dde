package org.polymine.plugin.explainchange;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Drawing;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.kernels.description.Tails;
import org.polymine.kernels.words.Listing;

/** The parts of the result. */
final class Reports {
    private record Member(String dimension, String name, Flow flow) {}

    /** A reference has a row for each of its members and for each dimension to spread it across, or else one with neither. */
    private record Source(int line, Line.Reference reference, String dimension, String member) {}

    private Reports() {}

    static Result of(Ledger ledger, List<Line> lines) {
        Facts facts = ledger.facts();
        boolean average = facts.layout().isAverage();
        Result result = Result.of(
                        "memo",
                        Listing.ofPositions(lines.size())
                                .whole("line", index -> index + 1L)
                                .text("kind", index -> lines.get(index).kind())
                                .text("sentence", index -> lines.get(index).text())
                                .report()
                                .drawn(new Drawing.Memo("What changed", "sentence")))
                .with("drivers", drivers(ledger));
        if (!ledger.breakdowns().isEmpty()) {
            result = result.with("members", members(ledger));
        }
        return result.with("references", references(facts, lines))
                .withFigure("before", facts.whole().before().value(average))
                .withFigure("after", facts.whole().after().value(average))
                .withFigure("change", ledger.change())
                .withFigure("volume", ledger.split().volume())
                .withFigure("mix", ledger.split().mix())
                .withFigure("rate", ledger.split().rate())
                .withFigure("drivers", ledger.drivers().size());
    }

    private static Report drivers(Ledger ledger) {
        Listing<Ledger.Entry> listing = new Listing<>(
                        Stream.concat(ledger.drivers().stream(), Stream.of(ledger.remainder()))
                                .toList())
                .text(
                        "segment",
                        entry -> !entry.segment().members().isEmpty()
                                ? entry.text(ledger.facts())
                                : ledger.drivers().isEmpty() ? "all rows" : "all the rest");
        return figures(listing, Ledger.Entry::flow, ledger)
                .number(
                        "corrected_p",
                        entry -> Double.isInfinite(entry.evidence()) ? Double.NaN : Tails.p(entry.evidence()))
                .report()
                .drawn(new Drawing.Bars(
                        "Contributions, which add up to the change", "segment", List.of("contribution")));
    }

    private static Report members(Ledger ledger) {
        List<Member> members = new ArrayList<>();
        for (Ledger.Breakdown breakdown : ledger.breakdowns()) {
            Facts.Dimension dimension = ledger.facts().dimensions().get(breakdown.dimension());
            IntStream.range(0, breakdown.members().size())
                    .mapToObj(member -> new Member(
                            dimension.name(),
                            dimension.members().get(member),
                            breakdown.members().get(member)))
                    .map(member -> Map.entry(member, -Math.abs(ledger.contribution(member.flow()))))
                    .sorted(Map.Entry.comparingByValue())
                    .forEach(ranked -> members.add(ranked.getKey()));
        }
        return figures(
                        new Listing<>(members)
                                .nominal("dimension", Member::dimension)
                                .text("member", Member::name),
                        Member::flow,
                        ledger)
                .number("volume", member -> ledger.split(member.flow()).volume())
                .number("mix", member -> ledger.split(member.flow()).mix())
                .number("rate", member -> ledger.split(member.flow()).rate())
                .report()
                .drawn(new Drawing.Bars("Each member's contribution", "member", List.of("contribution")))
                .chosenBy("dimension");
    }

    private static <T> Listing<T> figures(Listing<T> listing, Function<T, Flow> flow, Ledger ledger) {
        boolean average = ledger.facts().layout().isAverage();
        return listing.number("before", each -> flow.apply(each).before().value(average))
                .number("after", each -> flow.apply(each).after().value(average))
                .number("contribution", each -> ledger.contribution(flow.apply(each)))
                .whole("rows_before", each -> flow.apply(each).before().rows())
                .whole("rows_after", each -> flow.apply(each).after().rows())
                .text(
                        "status",
                        each -> flow.apply(each).isNew()
                                ? "new"
                                : flow.apply(each).isGone() ? "gone" : "");
    }

    private static Report references(Facts facts, List<Line> lines) {
        List<Source> sources = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            int line = index + 1;
            for (Line.Reference reference : lines.get(index).references()) {
                int before = sources.size();
                reference
                        .segment()
                        .members()
                        .forEach((dimension, member) -> sources.add(new Source(
                                line,
                                reference,
                                facts.dimensions().get(dimension).name(),
                                facts.dimensions().get(dimension).members().get(member))));
                reference
                        .across()
                        .forEach(dimension -> sources.add(new Source(
                                line,
                                reference,
                                facts.dimensions().get(dimension).name(),
                                "")));
                if (sources.size() == before) {
                    sources.add(new Source(line, reference, "", ""));
                }
            }
        }
        return new Listing<>(sources)
                .whole("line", Source::line)
                .whole("start", source -> source.reference().start())
                .whole("end", source -> source.reference().end())
                .text("period", source -> source.reference().period().name().toLowerCase(Locale.ROOT))
                .text("dimension", Source::dimension)
                .text("member", Source::member)
                .report();
    }
}
